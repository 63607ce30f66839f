#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace Lunge.Tests
{
    /// <summary>Against what Unity's own transforms mean, with no mirror in the test.</summary>
    static class UnityAxesTests
    {
        public static void TheStickGoesByTheCameraAndTheYawIsEulerY() => Expect.ForSeeds(20, random =>
        {
            using World world = Games.Start(Games.Floor + Games.Scout);
            float camera = random.Between(0, 360);
            bool goesRight = random.Next(2) == 0;
            world.Control(world.Player(),
                new Intent { Move = goesRight ? Vector2.UnitX : Vector2.UnitY, Yaw = camera });
            for (int tick = 0; tick < 90; tick++)
            {
                world.Step();
                Expect.That(world.Hero().Yaw is >= 0 and < 360 &&
                    Math.Abs(world.Hero().Yaw - world.Hero().LastYaw) < 90);
            }
            Vector3 wanted = Vector3.Transform(goesRight ? Vector3.UnitX : Vector3.UnitZ, Games.Euler(0, camera));
            Expect.Near(wanted, Vector3.Normalize(world.Hero().Position));
            Expect.Near((camera + (goesRight ? 90 : 0)) % 360, world.Hero().Yaw, 0.1f);
            Expect.Near(wanted, Vector3.Transform(Vector3.UnitZ, world.Hero().RotationAt(1)));
        });

        public static void AShotGoesAlongTheCamerasEulerAngles() => Expect.ForSeeds(20, random =>
        {
            using World world =
                Games.Start(Games.Floor + "player = { kind = 'scout', at = [0, 0, 0], gun = { spread = 0 } }");
            float yaw = random.Between(0, 360), pitch = (random.Between(-60, 10) + 360) % 360;
            world.Control(world.Player(), new Intent { Yaw = yaw, Pitch = pitch, Aiming = true });
            world.Run(60);
            world.Control(world.Player(), new Intent { Yaw = yaw, Pitch = pitch, Aiming = true, Held = Buttons.Fire });
            for (int tick = 0; tick < 60 && world.Projectiles.IsEmpty; tick++) world.Step();
            Expect.Near(Vector3.Transform(Vector3.UnitZ, Games.Euler(pitch, yaw)),
                Vector3.Normalize(world.Projectiles[0].Velocity), 0.02f);
        });

        public static void AColliderIsWhereItsTransformPutsIt() => Expect.ForSeeds(20, random =>
        {
            Vector3 offset = new(1, 2, 3), position = random.Point(5) + 30 * Vector3.UnitY, scale = new(1, 2, 3);
            Quaternion turn = Games.Euler(random.Between(0, 360), random.Between(0, 360), random.Between(0, 360));
            using World world = Games.Start(Games.Floor + Games.Scout,
                setup => setup.AddShape(Geometry.Triangles(Games.Box(offset, Vector3.One))));
            world.SetCollider(5, position, turn, scale, shape: 0);
            world.Step();
            Vector3 Placed(Vector3 local) => position + Vector3.Transform(local * scale, turn);
            Expect.That(world.Cast(new Cast(Placed(offset + 2 * Vector3.UnitZ), Placed(offset)), out Hit hit));
            Expect.Near(Placed(offset + Vector3.UnitZ / 2), hit.Point);
            Expect.Near(Vector3.Transform(Vector3.UnitZ, turn), hit.Normal);
            Expect.Equal(5ul, hit.User);
            Expect.Near(1, Math.Abs(Quaternion.Dot(turn, world.Colliders[0].RotationAt(1))), 1e-4f);
        });

        public static void ASpinTurnsAsTransformRotateDoes()
        {
            using World world = Games.Start(Games.Floor + Games.Scout, setup => setup.AddSolid(
                Geometry.Triangles(Games.Box(new(0, 5, 9), Vector3.One)), new SolidProperties { Spin = 45.5f }));
            world.Run(60);
            Expect.Near(1, Math.Abs(Quaternion.Dot(Games.Euler(0, 45.5f), world.Colliders[0].Rotation)), 1e-4f);
        }

        public static void TrianglesFaceOutAsUnityDrawsThem()
        {
            Vector3 center = new(0, 9, 7);
            using World world = Games.Start(Games.Floor + Games.Scout,
                setup => setup.AddSolid(Geometry.Triangles(Games.Box(center, Vector3.One))));
            Expect.Equal(24, world.GetTriangles().Length);
            foreach (Triangle face in world.GetTriangles())
            {
                Vector3 outward = face.A - (face.A.Y > 5 ? center : new Vector3(0, -0.5f, 0));
                Expect.That(Vector3.Dot(Vector3.Cross(face.B - face.A, face.C - face.A), outward) > 0);
            }
        }

        public static void AScenesTextStaysRightHanded()
        {
            using World world = Games.Start(Games.Floor + "player = { kind = 'scout', at = [1, 0, -5], yaw = 90 }");
            Expect.Near(new Vector3(1, 0, 5), world.Hero().Position, 0.05f);
            Expect.Equal(270, world.Hero().Yaw);
        }

        public static void In2DRightIsRightAndOutlinesKeepTheirTurn()
        {
            Vector2[] outline =
                { new(-9, -1), new(9, -1), new(9, -1), new(9, 0), new(9, 0), new(-9, 0), new(-9, 0), new(-9, -1) };
            var hashes = new HashSet<ulong>();
            foreach (Axes axes in new[] { Axes.RightHanded, Axes.Unity })
            {
                using World world = Games.Start("dimensions = 2\nplayer = { kind = 'climber', at = [0, 1], yaw = 180 }",
                    setup => setup.AddSolid(Geometry.Segments(outline)), axes);
                world.Control(world.Player(), new Intent { Move = Vector2.UnitX });
                world.Run(40);
                Expect.That(world.Hero().Grounded && world.Hero().Position is { X: > 1, Z: 0 });
                Expect.Equal(axes == Axes.Unity ? 90 : -90, world.Hero().Yaw);
                hashes.Add(world.ComputeHash());
            }
            Expect.Equal(1, hashes.Count);
        }

        public static void TheMotorsBodiesAndCastsAreConverted()
        {
            Vector3[] level = Games.Box(new(0, -0.5f, 0), new(20, 1, 20)).Concat(Games.Box(new(0, 1, 4), new(9, 2, 2)))
                .ToArray();
            using var motor = new Motor(Axes.Unity, Geometry.Triangles(level));
            Body[] bodies = { Body.Default, Body.Default };
            Expect.That(motor.Place(ref bodies[0], new(0, 0, 1)) && motor.Place(ref bodies[1], new(0, 0, 1)));
            for (int tick = 0; tick < 30; tick++)
            {
                (bodies[0].Velocity, bodies[1].Velocity) = (new(0, -1, 6), new(0, -1, -6));
                motor.Move(bodies, 1f / 60);
            }
            Expect.Near(3 - bodies[0].Radius, bodies[0].Position.Z, 0.05f);
            Expect.Near(-Vector3.UnitZ, bodies[0].WallNormal);
            Expect.Near(-2, bodies[1].Position.Z);
            Expect.That(motor.Cast(new Cast(new(0, 1, 0), new(0, 1, 9)), out Hit hit));
            Expect.Near(new Vector3(0, 1, 3), hit.Point);
            Expect.Throws<LungeException>(() => motor.Move(bodies, float.NaN));
            Expect.Near(-2, bodies[1].Position.Z);
        }

        public static void AxesMustBeChosen() =>
            Expect.Throws<ArgumentOutOfRangeException>(() => new Setup(default).Dispose(), "Axes.Unity");
    }
}
