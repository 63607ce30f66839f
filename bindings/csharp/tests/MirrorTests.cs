#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Reflection;

namespace Lunge.Tests
{
    /// <summary>
    /// A mirrored level with mirrored inputs is the same game, to the bit, and all that it says is mirrored.
    /// </summary>
    static class MirrorTests
    {
        const string Cast = @"
            player = { kind = 'explorer', at = [0, 0, 0], gun = {}, health = { max = 1e6 } }
            actor = [{ name = 'foe', kind = 'grunt', at = [3, 0, -11] }, { kind = 'gunner', at = [-9, 0, 12] }]
            zone = [{ type = 'water', min = [-3, 0, 2], max = [4, 3, 7], spin = 20 }]";

        public static void AMirroredGameIsTheSameGame()
        {
            var sorts = new HashSet<Type>();
            Expect.ForSeeds(6, random => PlayBoth(random, sorts));
            Expect.That(sorts.Count == 11, "It compared only " + string.Join(", ", sorts));
        }

        static void PlayBoth(Random random, HashSet<Type> sorts)
        {
            int seed = random.Next();
            string toml = $"tick_rate = {random.Next(20, 241)}\n" + Cast;
            using var unity = new Side(Axes.Unity, toml, seed);
            using var own = new Side(Axes.RightHanded, toml, seed);
            for (int tick = 0; tick < 240; tick++)
            {
                unity.GiveInputs(tick);
                own.GiveInputs(tick);
                unity.World.Step();
                own.World.Step();
                Expect.Equal(own.World.ComputeHash(), unity.World.ComputeHash());
                if (tick % 8 != 0) continue;
                List<object> ours = own.Look(), theirs = unity.Look();
                Expect.Equal(ours.Count, theirs.Count);
                for (int index = 0; index < ours.Count; index++) ExpectMirrored(ours[index], theirs[index]);
                sorts.UnionWith(ours.Select(each => each.GetType()));
            }
        }

        static void ExpectMirrored(object own, object unity)
        {
            foreach (PropertyInfo property in own.GetType().GetProperties())
            {
                object ours = property.GetValue(own), theirs = property.GetValue(unity);
                bool agree = (ours, theirs) switch
                {
                    (Vector3 a, Vector3 b) when property.Name is not ("Scale" or "Size") =>
                        a == b * new Vector3(1, 1, -1),
                    (Quaternion a, Quaternion b) => a == new Quaternion(-b.X, -b.Y, b.Z, b.W),
                    (float a, float b) when property.Name is "Yaw" or "LastYaw" =>
                        Math.Abs(Math.IEEERemainder(a + b, 360)) < 1e-3,
                    _ => ours.Equals(theirs),
                };
                Expect.That(agree, $"{own.GetType().Name}.{property.Name}: {ours} and {theirs}");
            }
        }

        /// <summary>
        /// One of the two games. Each draws the same numbers, as Unity's, and the other mirrors them itself.
        /// </summary>
        sealed class Side : IDisposable
        {
            readonly Random random;
            readonly bool mirrors;

            public Side(Axes axes, string toml, int seed)
            {
                (random, mirrors) = (new Random(seed), axes != Axes.Unity);
                World = Games.Start(toml, Build, axes);
            }

            public World World { get; }

            public void Dispose() => World.Dispose();

            public void GiveInputs(int tick)
            {
                ActorId player = World.Player();
                World.Control(player, new Intent
                {
                    Move = new(random.Between(-0.3f, 0.7f), random.Between(0, 0.7f)),
                    Yaw = Angle(0, 90),
                    Pitch = Angle(-60, 60),
                    Tilt = new(Angle(-30, 30), random.Between(-30, 30)),
                    Held = random.Next(4) == 0 ? Buttons.Jump | Buttons.Fire : Buttons.None,
                    Aiming = tick > 100,
                    AimOrigin = Point(0.2f) + Vector3.UnitY,
                    ThrowVelocity = tick % 2 == 0 ? Point(9) : default,
                    RootMotion = Point(0.01f),
                });
                Quaternion turn = Games.Euler(tick / 3f + 1, tick + 1, 5);
                if (mirrors) turn = new Quaternion(-turn.X, -turn.Y, turn.Z, turn.W);
                World.SetCollider(7, Mirror(new(8, 1, 3 + tick / 50f)), turn, new Vector3(1, 2, 3), shape: 0);
                if (tick % 40 != 0) return;
                World.Spawn(World.FindKind("grunt"), Point(9) + 12 * Vector3.UnitY, Angle(0, 360), (ulong)(100 + tick));
                World.Send(Effect.Damage(player, 1, Point(5), Point(3)));
                World.Send(Effect.Teleport(World.FindActor("foe"), Point(3) + 9 * Vector3.UnitY, Angle(0, 360),
                    Point(2)));
                World.Send(Effect.Pickup(Point(3) + 9 * Vector3.UnitY, 5, velocity: Point(2)));
            }

            public List<object> Look()
            {
                var seen = new List<object> { World.Hero() };
                void Add<T>(Span<T> items) where T : struct
                {
                    foreach (T item in items) seen.Add(item);
                }

                Add(World.Actors);
                Add(World.Animations);
                Add(World.Events);
                Add(World.Colliders);
                Add(World.Projectiles);
                Add(World.Pickups);
                Add(World.Zones);
                Add(World.GetDebugLines());
                Add(World.OverlapSphere(Point(5), 8));
                Add(World.OverlapBox(Mirror(new(-9, -1, -2)), Mirror(new(9, 9, 14))));
                Add(World.FindPath(World.FindKind("grunt"), Mirror(new(1, 0, 2)), Mirror(new(-7, 0, 13)), out _));
                World.Cast(new Lunge.Cast(Point(9) + 12 * Vector3.UnitY, Point(9) - 9 * Vector3.UnitY, 0.2f),
                    out Hit hit);
                seen.Add(hit);
                return seen;
            }

            void Build(Setup setup)
            {
                setup.AddSolid(Box(new(0, -0.5f, 3), new(40, 1, 40), 0),
                    new SolidProperties { Conveyor = Point(0.5f) });
                for (int block = 0; block < 6; block++)
                {
                    Vector3 center = new(random.Between(-14, 14), random.Between(0, 4), random.Between(5, 16));
                    setup.AddSolid(Box(center, new(3, random.Between(0.3f, 2), 2), random.Between(0, 360)));
                }
                setup.AddSolid(Box(new(-5, 1, -6), Vector3.One, 10),
                    new SolidProperties { Travel = Point(3), Speed = 1.5f });
                setup.AddSolid(Box(new(5, 3, -6), Vector3.One, 20),
                    new SolidProperties { Spin = Angle(10, 90), Axis = Point(1), Pivot = Mirror(new(5, 3, -7)) });
                setup.AddShape(Box(new(0.1f, 0.2f, 0.3f), Vector3.One, 30));
            }

            Geometry Box(Vector3 center, Vector3 size, float yaw)
            {
                Vector3[] corners = Array.ConvertAll(Games.Box(center, size, yaw), Mirror);
                for (int first = 0; mirrors && first < corners.Length; first += 3) Array.Reverse(corners, first + 1, 2);
                return Geometry.Triangles(corners);
            }

            Vector3 Mirror(Vector3 point) => mirrors ? new(point.X, point.Y, 0 - point.Z) : point;

            Vector3 Point(float reach) => Mirror(random.Point(reach));

            float Angle(float low, float high) => random.Between(low, high) * (mirrors ? -1 : 1);
        }
    }
}
