#nullable enable
using System;

namespace Lunge
{
    /// <summary>
    /// A level with its rules and its baked navigation, from a <see cref="Setup"/>. It never changes, and its worlds
    /// live on after it is disposed of.
    /// </summary>
    public sealed unsafe class Scene : NativeObject
    {
        internal Scene(Setup setup, string? path, string? text, World? carryFrom)
        {
            Axes = setup.Axes;
            using var texts = new Texts();
            var definition = new RawSceneDef
            {
                Setup = setup.Handle,
                CarryFrom = carryFrom?.Handle ?? 0,
                Path = texts.Add(path),
                Text = texts.Add(text),
            };
            ulong id = 0;
            Status status = Native.lunge_scene_create(&definition, (nuint)sizeof(RawSceneDef), &id);
            Handle = id;
            CheckCallbacks(status);
            GC.KeepAlive(setup);
            GC.KeepAlive(carryFrom);
        }

        /// <summary>Those of its setup.</summary>
        public Axes Axes { get; }

        /// <summary>The names of the scene's own kinds, and then of the built-in ones.</summary>
        public string[] GetKindNames()
        {
            Name* names;
            nuint count;
            Check(Native.lunge_scene_kind_names(Handle, &names, &count));
            return WhileAlive(Array.ConvertAll(new Span<Name>(names, (int)count).ToArray(), name => name.ToString()));
        }

        /// <summary>
        /// Every key of every table that a kind can have, with the values of one kind, for an editor.
        /// </summary>
        public Setting[] GetSettings(string kind)
        {
            using var text = new Utf8(kind);
            RawSetting* settings;
            nuint count;
            Check(Native.lunge_scene_settings(Handle, text, &settings, (nuint)sizeof(RawSetting), &count));
            var result = new Setting[count];
            for (int index = 0; index < result.Length; index++) result[index] = new Setting(settings[index]);
            return WhileAlive(result);
        }

        /// <summary>Looks for a way to win, by simulating at most so many seconds of play. 0 means 100,000.</summary>
        public CheckReport CheckLevel(double budget = 0)
        {
            RawReport report;
            CheckCallbacks(Native.lunge_scene_check(Handle, budget, &report, (nuint)sizeof(RawReport)));
            RawProblem* found;
            nuint count;
            Check(Native.lunge_scene_problems(Handle, &found, (nuint)sizeof(RawProblem), &count));
            var problems = new Problem[count];
            for (int index = 0; index < problems.Length; index++)
            {
                problems[index] = new Problem(Axes.Convert(found[index]));
            }
            return WhileAlive(new CheckReport(report, problems, Axes));
        }

        private protected override Status Destroy(ulong id) => Native.lunge_scene_destroy(id);
    }
}
