#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Runtime.InteropServices;
using System.Text;

namespace Lunge.Bench
{
    /// <summary>
    /// Times a tick of bench/chase.hpp's 1,000 gunners as a Unity game would run it, beside the library's bare step of
    /// a twin world. The two take turns, tick by tick, and each is timed by the thread's CPU clock.
    /// </summary>
    static class Chase
    {
        const int Gunners = 1000, Ticks = 30, Rounds = 41;
        const int ThreadCpuClock = 3; // Linux's CLOCK_THREAD_CPUTIME_ID

        static Vector3 drawn; // so that the reading is not optimised away

        static int Main()
        {
            using var setup = new Setup(Axes.Unity);
            using Scene scene = setup.ParseScene(Level());
            using World hosted = new(scene), bare = new(scene);
            using var start = new Snapshot();
            ActorId player = hosted.FindActor("player");
            for (int tick = 0; tick < 120; tick++) Frame(hosted, player);
            hosted.TakeSnapshot(start);
            int chasing = hosted.Animations.ToArray().Count(each => each.Brain == "chase" && each.GroundSpeed > 0);
            if (chasing != Gunners) return Fail($"Only {chasing} gunners are on their way.");

            var rounds = new List<(double Bare, double Hosted)>();
            for (int round = 0; round < Rounds; round++)
            {
                hosted.Restore(start);
                bare.Restore(start);
                double[] seconds = new double[2];
                // Each goes first as often as the other.
                for (int turn = 0; turn < 2 * Ticks; turn++)
                {
                    int side = (turn + turn / 2) % 2;
                    double began = Now();
                    if (side == 1) Frame(hosted, player);
                    else if (lunge_world_step(bare.Handle) != Status.Ok) return Fail("The bare step failed.");
                    seconds[side] += Now() - began;
                }
                if (hosted.ComputeHash() != bare.ComputeHash()) return Fail("The twins played different games.");
                rounds.Add((seconds[0] / Ticks, seconds[1] / Ticks));
            }
            double Median(Func<(double Bare, double Hosted), double> of) =>
                rounds.Select(of).OrderBy(value => value).ElementAt(Rounds / 2);
            Console.WriteLine($"A tick takes {Median(each => each.Bare) * 1000:F3} ms natively, and " +
                $"{Median(each => each.Hosted) * 1000:F3} ms through C#, which is " +
                $"{Median(each => each.Hosted / each.Bare):F3} times as long.");
            return 0;
        }

        static void Frame(World world, ActorId player)
        {
            world.Control(player, new Intent { Move = new Vector2(0.2f, 0) });
            world.Step();
            foreach (ref readonly Actor actor in world.Actors)
            {
                drawn += actor.PositionAt(0.5f) + new Vector3(actor.YawAt(0.5f));
            }
            foreach (ref readonly WorldEvent happened in world.Events) drawn += happened.Position;
        }

        static string Level()
        {
            var text = new StringBuilder(@"
                kinds.gunner = { sight = { range = 200, lose_range = 200 } }
                player = { kind = 'scout', at = [0, 0, 44] }
                box = [{ min = [-50, -1, -50], max = [50, 0, 50] }, { min = [-2, 0, 45], max = [2, 5, 49] },");
            for (int pillar = 0; pillar < 100; pillar++)
            {
                double x = (pillar % 20 - 10) * 4.5, z = pillar / 20 * 4.5;
                text.Append(FormattableString.Invariant(
                    $"{{ min = [{x}, 0, {z}], max = [{x + 1.5}, 3, {z + 1.5}] }},"));
            }
            text.Append("]\nactor = [");
            for (int gunner = 0; gunner < Gunners; gunner++)
            {
                double x = (gunner % 50 - 25) * 1.5, z = gunner / 50 * 1.5 - 35;
                text.Append(FormattableString.Invariant($"{{ kind = 'gunner', at = [{x}, 0, {z}] }},"));
            }
            return text.Append(']').ToString();
        }

        static int Fail(string why)
        {
            Console.Error.WriteLine(why);
            return 1;
        }

        static unsafe double Now()
        {
            long* time = stackalloc long[2];
            _ = clock_gettime(ThreadCpuClock, time);
            return time[0] + time[1] * 1e-9;
        }

        [DllImport("libc")]
        static extern unsafe int clock_gettime(int clock, long* time);

        [DllImport("liblunge")]
        static extern Status lunge_world_step(ulong world);
    }
}
