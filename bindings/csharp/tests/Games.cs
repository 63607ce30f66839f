#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Numerics;

namespace Lunge.Tests
{
    /// <summary>What the tests build their scenes with.</summary>
    static class Games
    {
        public const string Floor = "box = [{ min = [-30, -1, -30], max = [30, 0, 30] }]\n";
        public const string Scout = "player = { kind = 'scout', at = [0, 0, 0] }\n";

        /// <summary>The setup and the scene are gone by the time that the world is used.</summary>
        public static World Start(string toml, Action<Setup>? prepare = null, Axes axes = Axes.Unity, Host? host = null)
        {
            using var setup = new Setup(axes, host);
            prepare?.Invoke(setup);
            using Scene scene = setup.ParseScene(toml);
            return new World(scene);
        }

        public static ActorId Player(this World world) => world.FindActor("player");

        public static Actor Hero(this World world) => world.GetActor(world.Player());

        public static List<WorldEvent> Run(this World world, int ticks)
        {
            var events = new List<WorldEvent>();
            for (int tick = 0; tick < ticks; tick++)
            {
                world.Step();
                events.AddRange(world.Events.ToArray());
            }
            return events;
        }

        public static float Between(this Random random, float low, float high) =>
            (float)(low + (high - low) * random.NextDouble());

        public static Vector3 Point(this Random random, float reach) =>
            new(random.Between(-reach, reach), random.Between(-reach, reach), random.Between(-reach, reach));

        /// <summary>Unity's Quaternion.Euler, which turns about Z, then X, then Y.</summary>
        public static Quaternion Euler(float x, float y, float z = 0) =>
            Quaternion.CreateFromYawPitchRoll(y * MathF.PI / 180, x * MathF.PI / 180, z * MathF.PI / 180);

        /// <summary>The corners of a box's triangles, in the order that Unity's cube has them.</summary>
        public static Vector3[] Box(Vector3 center, Vector3 size, float yaw = 0)
        {
            int[] faces = { 0, 2, 3, 1, 4, 5, 7, 6, 0, 1, 5, 4, 2, 6, 7, 3, 0, 4, 6, 2, 1, 3, 7, 5 };
            int[] fan = { 0, 1, 2, 0, 2, 3 };
            return Enumerable.Range(0, 36).Select(index => faces[index / 6 * 4 + fan[index % 6]])
                .Select(bits => (new Vector3(bits & 1, bits >> 1 & 1, bits >> 2) - new Vector3(0.5f)) * size)
                .Select(corner => center + Vector3.Transform(corner, Euler(0, yaw))).ToArray();
        }

        public static void InAFolder(Action<string> test)
        {
            string folder = Directory.CreateDirectory(Path.Combine(Path.GetTempPath(), $"遊び {Guid.NewGuid()}"))
                .FullName;
            try
            {
                test(folder);
            }
            finally
            {
                Directory.Delete(folder, recursive: true);
            }
        }
    }
}
