#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Threading;

namespace Lunge.Tests
{
    static class LifetimeTests
    {
        public static void DisposingTwiceIsHarmlessAndUseAfterItThrows()
        {
            World world = Games.Start(Games.Floor + Games.Scout);
            Span<Actor> actors = world.Actors;
            world.Dispose();
            world.Dispose();
            Expect.That(actors[0].Player && actors[0].Alive);
            Expect.Throws<ObjectDisposedException>(world.Step, "World");
            Expect.Throws<ObjectDisposedException>(() => _ = world.Actors.Length);
        }

        public static void APartLivesAsLongAsAnyWorldAndNoLonger()
        {
            World? world = null;
            WeakReference? part = null;
            OnAnotherThread(() => (world, part) = StartWithAPart());
            Collect();
            Expect.That(part!.IsAlive);
            OnAnotherThread(() => world!.Run(2));
            world!.Dispose();
            Collect();
            Expect.That(!part.IsAlive);
        }

        public static void FinalizersFreeWhatIsForgottenInAnyOrder()
        {
            var parts = new List<WeakReference>();
            OnAnotherThread(() => parts.AddRange(Enumerable.Range(0, 10).Select(_ => StartWithAPart().Part)));
            Collect();
            Expect.Equal(0, parts.Count(part => part.IsAlive));
        }

        public static void ARefusedPartIsLetGo()
        {
            using var setup = new Setup(Axes.Unity);
            WeakReference? weak = null;
            OnAnotherThread(() =>
            {
                var part = new Scripted("");
                weak = new WeakReference(part);
                Expect.Throws<LungeException>(() => setup.AddPart(part));
            });
            Collect();
            Expect.That(!weak!.IsAlive);
        }

        public static void AWorldSurvivesAHookThatDisposesOfItOrStepsIt()
        {
            var part = new Scripted();
            using World world = part.Start();
            foreach (Action misuse in new Action[] { world.Dispose, world.Step })
            {
                part.OnTick = _ => misuse();
                Expect.Equal(Status.HookFailed, Expect.Throws<LungeException>(world.Step).Status);
            }
            part.OnTick = _ => { };
            world.Step();
            Expect.Equal(3ul, world.Info.Tick);
        }

        public static void QueriesDoNotOverwriteEachOther()
        {
            using World world = Games.Start(Games.Floor + Games.Scout + "actor = [{ kind = 'dummy', at = [9, 0, 0] }]");
            world.Step();
            Span<ActorId> first = world.OverlapSphere(Vector3.Zero, 1);
            for (int query = 0; query < 1000; query++) Expect.Equal(1, world.OverlapSphere(new(9, 0, 0), 1).Length);
            Expect.Equal(world.Player(), first[0]);
        }

        // Nothing here is disposed of.
        static (World World, WeakReference Part) StartWithAPart()
        {
            var part = new Flee();
            var setup = new Setup(Axes.Unity);
            setup.AddPart(part);
            var world = new World(
                setup.ParseScene(Games.Floor + "actor = [{ kind = 'grunt', at = [0, 0, 0], flee = {} }]"));
            return (world, new WeakReference(part));
        }

        // Mono takes any stale word on a live stack for a reference.
        static void OnAnotherThread(Action action)
        {
            var thread = new Thread(() => action());
            thread.Start();
            thread.Join();
        }

        static void Collect()
        {
            for (int round = 0; round < 4; round++)
            {
                GC.Collect();
                GC.WaitForPendingFinalizers();
            }
        }
    }
}
