#nullable enable
using System;
using System.Collections.Generic;
using System.Numerics;

namespace Lunge
{
    /// <summary>What <see cref="Scene.CheckLevel"/> found.</summary>
    public sealed class CheckReport
    {
        internal unsafe CheckReport(in RawReport raw, Problem[] problems, Axes axes)
        {
            (Completable, ByReachAlone, Problems) = (raw.Completable != 0, raw.ByReachAlone != 0, problems);
            Vector3[] route = new Span<Vector3>(raw.Route, (int)raw.RouteLength).ToArray();
            Route = Array.ConvertAll(route, point => axes.Convert(point));
            Notes = Utf8.ReadList(raw.Notes, '\n');
        }

        /// <summary>Whether it can be won, with the scenes that it leads on to. False proves nothing.</summary>
        public bool Completable { get; }

        /// <summary>The game is won by fighting, so the run only goes to where the fights are.</summary>
        public bool ByReachAlone { get; }

        /// <summary>Where the player is after each tick of a run that wins this scene, if there is one.</summary>
        public IReadOnlyList<Vector3> Route { get; }

        /// <summary>What is wrong with the level.</summary>
        public IReadOnlyList<Problem> Problems { get; }

        /// <summary>What there was no budget left for.</summary>
        public IReadOnlyList<string> Notes { get; }
    }

    /// <summary>Something that is wrong with a level.</summary>
    public sealed class Problem
    {
        internal unsafe Problem(in RawProblem raw) =>
            (Type, File, Text, Position) = (raw.Type, Utf8.Read(raw.File), Utf8.Read(raw.Text), raw.Position);

        /// <summary>Such as "no_route" or "pit".</summary>
        public Name Type { get; }

        /// <summary>The scene that it is in.</summary>
        public string File { get; }

        /// <summary>What to tell the designer. Any coordinates in it are right-handed.</summary>
        public string Text { get; }

        /// <summary>Where it is.</summary>
        public Vector3 Position { get; }
    }
}
