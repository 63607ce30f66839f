#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

namespace Lunge.Tests
{
    /// <summary>With the C compiler, the other languages and the manual.</summary>
    static class AgreementTests
    {
        public static void EveryStructIsLaidOutAsInC()
        {
            const BindingFlags Any = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
            string[] lines = File.ReadAllLines("build/csharp/layouts.txt").Where(line => line.Length > 0).ToArray();
            Expect.That(lines.Length > 20);
            foreach (string line in lines)
            {
                Type type = typeof(World).Assembly.GetType("Lunge." + line.Split(' ')[0], throwOnError: true);
                IEnumerable<string> offsets = type.GetFields(Any).Select(
                    field => $"{field.Name}={Marshal.OffsetOf(type, field.Name)}");
                string ours = $"{type.Name} {Marshal.SizeOf(type)} {string.Join(" ", offsets)}";
                Expect.Equal(line.ToUpperInvariant(), ours.ToUpperInvariant());
            }
        }

        public static void OneSceneGivesTheHashThatEveryLanguageGets()
        {
            foreach (Axes axes in new[] { Axes.RightHanded, Axes.Unity })
            {
                using var setup = new Setup(axes);
                using Scene scene = setup.LoadScene("tests/fixtures/one_hash.toml");
                using var world = new World(scene);
                world.Run(600);
                Expect.Equal(File.ReadAllText("tests/fixtures/one_hash.txt").Trim(), $"{world.ComputeHash():x16}");
            }
        }

        public static void EachSampleInTheManualIsAQuote()
        {
            static string Words(string text) => Regex.Replace(text, @"\s+", " ").Trim();
            MatchCollection samples = Regex.Matches(
                File.ReadAllText("docs/csharp.md"), "(?:<!-- (\\S+) -->\n)?```csharp\n(.*?)```",
                    RegexOptions.Singleline);
            Expect.That(samples.Count > 0);
            foreach (Match sample in samples)
            {
                string quote = sample.Groups[2].Value;
                Expect.That(sample.Groups[1].Success, "It names no file: " + quote);
                Expect.That(Words(File.ReadAllText(sample.Groups[1].Value)).Contains(Words(quote)), quote);
            }
        }

        public static void TheUnityPackageHasAMetaFileForEverything()
        {
            const string Package = "build/csharp/unity/";
            static string GuidOf(string path) =>
                Regex.Match(File.ReadAllText(path + ".meta"), "^guid: ([0-9a-f]{32})$", RegexOptions.Multiline)
                    .Result("$1");
            string[] assets = Directory.GetFileSystemEntries(Package, "*", SearchOption.AllDirectories)
                .Where(path => Path.GetExtension(path) != ".meta").ToArray();
            Expect.Equal(assets.Length, assets.Select(GuidOf).Distinct().Count());
            Expect.That(assets.Contains(Package + "Plugins/Linux/liblunge.so"));
            // Users' own assembly definitions refer to this one.
            Expect.Equal("a4da33a51bba5f1ea0a927814a765bd8", GuidOf(Package + "Runtime/Lunge.asmdef"));
            string version = Regex.Match(File.ReadAllText("CMakeLists.txt"), @"lunge VERSION (\S+)").Result("$1");
            Expect.That(File.ReadAllText(Package + "package.json").Contains($"\"version\": \"{version}\""));
        }

        public static void TheFirstExampleWins()
        {
            TextWriter console = Console.Out;
            using var said = new StringWriter();
            Console.SetOut(said);
            try
            {
                Expect.Equal(0, Walk.Main());
            }
            finally
            {
                Console.SetOut(console);
            }
            Expect.That(said.ToString().Contains("jumped at"));
        }

        public static void TheBehaviourWalksWhereTheCameraLooksAgainstAStandIn()
        {
            var mesh = new UnityEngine.Mesh
            {
                vertices = Games.Box(new(0, -0.5f, 0), new(20, 1, 20))
                    .Select(v => new UnityEngine.Vector3(v.X, v.Y, v.Z))
                    .ToArray(),
                triangles = Enumerable.Range(0, 36).ToArray(),
            };
            var floor = new UnityEngine.MeshCollider { sharedMesh = mesh };
            floor.transform.position = new(0, 2, 40);
            UnityEngine.Component.All = new UnityEngine.Component[] { floor };
            UnityEngine.Camera.main.transform.eulerAngles.y = 90;
            var behaviour = new LungePlayer();
            behaviour.transform.position = new(1, 2.5f, 43);
            void Send(string message) => typeof(LungePlayer)
                .GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(behaviour, null);

            Send("Start");
            for (int frame = 0; frame < 144; frame++) Send("Update");
            Expect.That(behaviour.transform.position.x > 3);
            Expect.Near(2, behaviour.transform.position.y, 0.05f);
            Expect.Near(43, behaviour.transform.position.z);
            Expect.Near(90, behaviour.transform.eulerAngles.y);
            // It walks off the edge and dies, and nothing throws after that.
            for (int frame = 0; frame < 144 * 90; frame++) Send("Update");
            Send("OnDestroy");
            Expect.That(behaviour.transform.position.y < -50);
        }

        public static void TheMotorAloneWalksAlongUnitysZ()
        {
            Vector3[] floor = Games.Box(new(0, -0.5f, 4), new(4, 1, 10));
            Body body = MotorAlone.WalkForASecond(floor, Enumerable.Range(0, 36).ToArray());
            Expect.That(body.Grounded);
            Expect.Near(new Vector3(0, 0, 4), body.Position, 0.05f);
        }
    }
}
