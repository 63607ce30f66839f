#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Lunge.Tests
{
    static class HostTests
    {
        static readonly string Crowd =
            Games.Floor + Games.Scout + "actor = [" + string.Join(", ", Enumerable.Range(0, 400)
            .Select(index => $"{{ kind = 'imp', at = [{index % 20 * 2 - 20}, 0, {index / 20 + 5}] }}")) +
            "]\nkinds.imp = { base = 'grunt', flee = {}, scripted = {} }";

        public static void ScenesComeFromTheHostsFiles()
        {
            var files = new Dictionary<string, string>
            {
                ["面/game.toml"] = "level = '床.toml'\n" + Games.Scout,
                ["面/床.toml"] = Games.Floor,
            };
            using var setup = new Setup(Axes.Unity, new Host
            {
                ReadFile = path => path == "locked.toml" ? throw new IOException("The pack is locked.") :
                    files.TryGetValue(path, out string text) ? Encoding.UTF8.GetBytes(text) : null,
            });
            using Scene scene = setup.LoadScene("面/game.toml");
            using var world = new World(scene);
            Expect.Equal(12, world.GetTriangles().Length);
            Expect.That(Expect.Throws<LungeException>(() => setup.LoadScene("無い.toml"), "無い.toml")
                .InnerException == null);
            Expect.That(Expect.Throws<LungeException>(() => setup.LoadScene("locked.toml"))
                .InnerException is IOException);
        }

        public static void NoPoolChangesTheResult()
        {
            int loops = 0;
            var pools = new Action<int, Action<int>>?[]
            {
                null,
                (count, job) =>
                {
                    Interlocked.Increment(ref loops);
                    Parallel.For(0, count, job);
                },
                (count, job) => Task.Run(() => Parallel.For(0, count, job)), // which does not wait
                (count, job) => job(0),
            };
            var hashes = new HashSet<ulong>();
            foreach (Action<int, Action<int>>? pool in pools)
            {
                using World world = StartCrowd(new Scripted(), pool);
                foreach (Actor actor in world.Actors) world.Send(Effect.Damage(actor.Id, 1, Vector3.Zero));
                world.Run(20);
                hashes.Add(world.ComputeHash());
            }
            Expect.That(hashes.Count == 1 && loops >= 20);
        }

        public static void ExceptionsComeBackFromThePoolsThreads()
        {
            var part = new Scripted();
            bool isBroken = false;
            using World world = StartCrowd(part, (count, job) =>
            {
                if (isBroken) throw new TimeoutException();
                var thread = new Thread(() => Parallel.For(0, count, job));
                thread.Start();
                thread.Join();
            });
            part.OnTick = _ => throw new FormatException();
            Expect.That(Expect.Throws<LungeException>(world.Step).InnerException is FormatException);
            (part.OnTick, isBroken) = (_ => { }, true);
            Expect.That(Expect.Throws<LungeException>(world.Step).InnerException is TimeoutException);
            Expect.Equal(2ul, world.Info.Tick);
        }

        public static void ASteadyTickMakesNoGarbage()
        {
            var inTurn = new Host { Threads = 4, ParallelFor = (count, job) => job(0) };
            using World world = Games.Start(Games.Floor + @"
                player = { kind = 'scout', at = [0, 0, 0], ground_pound = { damage = 0.01 }, health = { max = 1e6 } }
                actor = [{ kind = 'dummy', at = [2, 0, 0] }, { kind = 'gunner', at = [0, 0, 9], flee = {} }]", setup =>
            {
                PartTests.AddPound(setup);
                setup.AddPart(new Flee());
            }, host: inTurn);
            using var snapshot = new Snapshot();
            PlayFrames(world, snapshot);
            long before = GC.GetAllocatedBytesForCurrentThread();
            int pounds = PlayFrames(world, snapshot);
            long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
            Expect.Equal(0, garbage);
            Expect.That(pounds >= 3);
        }

        static int PlayFrames(World world, Snapshot snapshot)
        {
            int pounds = 0;
            ActorId player = world.Player();
            for (int tick = 0; tick < 1200; tick++)
            {
                Buttons held =
                    tick % 120 < 20 ? Buttons.Jump : tick % 120 == 20 ? world.FindButton("pound") : Buttons.None;
                world.Control(player, new Intent { Held = held });
                world.SetCollider(1, new(9, 1, tick / 200f), Quaternion.Identity, Vector3.One);
                world.Send(Effect.SetStamina(player, 5));
                world.Step();
                world.TakeSnapshot(snapshot);
                foreach (WorldEvent each in world.Events) pounds += each.Type == "pounded" ? 1 : 0;
                foreach (ActorAnimation each in world.Animations) _ = each.Movement.ToString();
                foreach (Actor each in world.Actors) _ = each.PositionAt(0.5f);
                _ = world.Colliders.Length + world.Projectiles.Length + world.Zones.Length + world.Pickups.Length;
                _ = world.OverlapSphere(Vector3.Zero, 20).Length + world.GetDebugLines().Length;
                _ = world.FindPath(world.Actors[2].Kind, Vector3.Zero, new(5, 0, 5), out _);
                _ = world.Cast(new Cast(new(0, 9, 0), new(0, -9, 0)), out _) && world.Info.Tick > world.ComputeHash();
            }
            return pounds;
        }

        static World StartCrowd(Scripted part, Action<int, Action<int>>? pool) => Games.Start(Crowd, setup =>
        {
            setup.AddPart(new Flee());
            setup.AddPart(part);
        }, host: new Host { ParallelFor = pool, Threads = 4 });
    }
}
