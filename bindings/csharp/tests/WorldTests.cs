#nullable enable
using System;
using System.IO;
using System.Linq;
using System.Numerics;

namespace Lunge.Tests
{
    static class WorldTests
    {
        public static void FramesOfAnyLengthDrawASteadyRun() => Expect.ForSeeds(10, random =>
        {
            using World world = Games.Start($"tick_rate = {random.Next(20, 241)}\n" + Games.Floor +
                "player = { kind = 'scout', at = [0, 0, 0], move = { speed = 4 } }");
            var clock = new FixedStep(world);
            Vector3 drawn = default;
            for (double time = 0; time < 4;)
            {
                float seconds = random.Between(0.001f, 0.04f);
                world.Control(world.Player(), new Intent { Move = Vector2.UnitY });
                clock.Advance(seconds);
                while (clock.NextTick()) world.Step();
                Vector3 next = world.Hero().PositionAt(clock.Blend);
                if (time > 2) Expect.Near(new Vector3(0, 0, 4 * seconds), next - drawn, 1e-4f);
                (drawn, time) = (next, time + seconds);
            }
        });

        public static void AStallIsCutShortAndATapBetweenTicksIsKept()
        {
            using World world = Games.Start(Games.Floor + Games.Scout);
            var clock = new FixedStep(world);
            clock.Advance(100);
            clock.Advance(double.NaN);
            while (clock.NextTick()) world.Step();
            Expect.Equal(15ul, world.Info.Tick);
            world.Control(world.Player(), new Intent { Held = Buttons.Jump });
            world.Control(world.Player(), default);
            Expect.Equal(1, world.Run(5).Count(each => each.Type == Events.Jumped));
        }

        public static void ErrorsSayWhatIsWrong()
        {
            using var setup = new Setup(Axes.Unity);
            Expect.Equal(Status.Refused,
                Expect.Throws<LungeException>(() => setup.ParseScene("\nsede = 1", "庭.toml"), "庭.toml:2").Status);
            Expect.Throws<ArgumentException>(() => setup.LoadScene("cut\0short"));
            Expect.Throws<ArgumentException>(() => setup.LoadScene("half \ud800"));
            Expect.Throws<LungeException>(() =>
                setup.AddSolid(Geometry.Triangles(new Vector3[3], new int[3] { 0, 1, -1 })));
            Expect.Throws<LungeException>(() => setup.AddSolid(Geometry.Triangles(new Vector3[4])));
            using World world = Games.Start(Games.Floor + Games.Scout);
            Expect.Throws<LungeException>(() => world.FindKind("dragon"), "dragon");
            Expect.Throws<LungeException>(() => world.GetActor(new ActorId(7, 7)));
            Expect.Throws<LungeException>(() => world.Send(default));
            Expect.Throws<LungeException>(() => world.Load(new byte[9]));
        }

        public static void SavesAndRecordingsComeBackFromMemoryAndFiles() => Games.InAFolder(folder =>
        {
            using var setup = new Setup(Axes.Unity);
            PartTests.AddPound(setup);
            using Scene scene = setup.ParseScene(Games.Floor + PartTests.Pounder);
            using World world = new(scene), other = new(scene);
            string save = Path.Combine(folder, "保存.save"), recording = Path.Combine(folder, "録画.rec");
            foreach (string? path in new[] { null, recording })
            {
                world.StartRecording(path);
                world.Control(world.Player(), new Intent { Move = Vector2.UnitY, Pressed = world.FindButton("pound") });
                world.Run(50);
                byte[] bytes = world.StopRecording();
                using Replay replay = path == null ? new Replay(setup, bytes) : new Replay(setup, path);
                replay.Seek(49);
                replay.Step();
                Expect.Equal((world.ComputeHash(), 50ul), (replay.ComputeHash(), replay.Info.ReplayLength));
                Expect.Equal(world.Hero().Position, replay.Actors[0].Position);
            }
            world.SaveFile(save, "第二章");
            Expect.Equal("第二章", other.LoadFile(save));
            Expect.Equal(world.ComputeHash(), other.ComputeHash());
            world.Run(5);
            Expect.That(other.Actors[0].Position != world.Hero().Position);
            Expect.Equal("", other.Load(world.Save()));
            Expect.Equal(world.Hero().Position, other.Actors[0].Position);
            world.Run(5);
            other.TakeOver(world);
            Expect.Equal(world.ComputeHash(), other.ComputeHash());
        });

        public static void ActorsAndCollidersComeAndGo()
        {
            using World world = Games.Start(Games.Floor + Games.Scout + "[kinds.dummy]");
            world.Spawn(world.FindKind("dummy"), new(3, 0, 4), yaw: 200, user: 77, health: 3);
            world.SetCollider(8, new(0, 0.5f, 9));
            ActorId id = world.Run(1).Single(each => each.Type == Events.Spawned && each.User == 77).Actor;
            Actor dummy = world.GetActor(id);
            Expect.Equal((200f, 3f, "dummy"), (dummy.Yaw, dummy.Health, world.GetKindName(dummy.Kind).ToString()));
            Expect.Equal(12, world.GetTriangles(world.Colliders[0].Id).Length);
            Expect.That(world.TryGetActor(id, out Actor same) && same.User == 77);
            Expect.That(!world.TryGetActor(default, out _) && world.TryGetActor(world.Player(), out _));
            world.Remove(id);
            world.RemoveCollider(8);
            world.Step();
            Expect.Equal((1, 0), (world.Actors.Length, world.Colliders.Length));
            Expect.That(!world.TryGetActor(id, out _));
        }

        public static void EffectsReachActorsDoorsAndVariables()
        {
            const string Rules = "variables.gems = 1\nplayer = { kind = 'scout', at = [0, 0, 0], items.key = 0 }\n";
            static void Build(Setup setup)
            {
                setup.AddSolid(Geometry.Triangles(Games.Box(new(0, -0.5f, 0), new(40, 1, 40))),
                    new() { Tags = "moss, 苔" });
                setup.AddSolid(Geometry.Triangles(Games.Box(new(0, 1, 9), Vector3.One)),
                    new() { Door = "gate", Travel = new(0, 0, 2.5f), Speed = 50 });
            }

            using World world = Games.Start(Rules, Build);
            ActorId player = world.Player();
            world.Send(Effect.SetVariable("gems", 5));
            world.Send(Effect.AddVariable("gems", 2));
            world.Send(Effect.GiveItem(player, "key", 2));
            world.Send(Effect.SetHealth(player, 9));
            world.Send(Effect.Stun(player, 5));
            world.Send(Effect.OpenDoor("gate"));
            world.Run(10);
            Expect.Equal((7.0, 2, 9f),
                (world.GetVariable("gems"), world.CountItem(player, "key"), world.Hero().Health));
            Expect.That(world.Hero().Stunned && world.HasTag(world.Hero().Surface, "苔") &&
                world.Colliders[0].Opened == 1);
            Expect.That(world.Cast(new Cast(new(0, 1, 0), new(0, 1, 20)) { IgnoreActors = true }, out Hit hit));
            Expect.Near(11, hit.Point.Z);

            using var setup = new Setup(Axes.Unity);
            using Scene next = setup.ParseScene(Rules + Games.Floor, carryFrom: world);
            using var carried = new World(next);
            Expect.Equal(2, carried.CountItem(carried.Player(), "key"));
            world.Send(Effect.Kill(player).CreditedTo(player));
            Expect.Equal(player, world.Run(2).Single(each => each.Type == Events.Died).By);
            Expect.Equal(Outcome.Lost, world.Info.Outcome);
        }

        public static void TheCheckGivesARouteOrAProblem()
        {
            using var setup = new Setup(Axes.Unity);
            using Scene open = setup.ParseScene(
                Games.Floor + Games.Scout + "zone = [{ type = 'goal', min = [-1, 0, -9], max = [1, 2, -7] }]");
            CheckReport report = open.CheckLevel();
            Expect.That(report.Completable && report.Route[report.Route.Count - 1].Z > 6);
            using Scene high = setup.ParseScene(
                Games.Floor + Games.Scout + "zone = [{ type = 'goal', min = [-1, 40, -9], max = [1, 42, -7] }]");
            report = high.CheckLevel(budget: 100);
            Expect.That(!report.Completable && report.Problems.Any(each => each.Text.Length > 0 && !each.Type.IsEmpty));
        }

        public static void WarningsAreGiven()
        {
            using World world = Games.Start(Games.Floor + "player = { kind = 'scout', at = [0, -0.3, 0] }");
            Expect.Equal(1, world.GetWarnings().Length);
        }
    }
}
