#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Lunge.Tests
{
    static class PartTests
    {
        public const string Pounder = @"
            player = { kind = 'scout', at = [0, 4, 0], ground_pound = { dive_speed = 30, damage = 7 } }
            actor = [{ name = 'near', kind = 'dummy', at = [2, 0, 0] },
                     { name = 'far', kind = 'dummy', at = [9, 0, 0] }]";

        internal static void AddPound(Setup setup)
        {
            Buttons pound = setup.AddButton("pound");
            setup.AddPart(new GroundPound(pound));
        }

        public static void AnAbilityHurtsWhoeverIsNearAtEveryTickRate()
        {
            foreach (int rate in new[] { 20, 60, 240 })
            {
                using World world = Games.Start($"tick_rate = {rate}\n" + Games.Floor + Pounder, AddPound);
                world.Control(world.Player(), new Intent { Pressed = world.FindButton("pound") });
                world.StepTwice();
                Expect.Equal("ground_pound", world.Animations[0].Movement.ToString());
                List<WorldEvent> events = world.Run(rate / 2);
                WorldEvent hit = events.Single(each => each.Type == Events.Damaged);
                Expect.Equal((world.FindActor("near"), world.Player(), 7f), (hit.Actor, hit.By, hit.Amount));
                Expect.Equal(1, events.Count(each => each.Type == "pounded"));
            }
        }

        public static void ABrainStateRunsFromAHitAndRewinds()
        {
            var flee = new Flee();
            using World world =
                Games.Start(Games.Floor + "actor = [{ name = 'imp', kind = 'grunt', at = [0, 0, 0], flee = {} }]",
                setup => setup.AddPart(flee));
            ActorId imp = world.FindActor("imp");
            using var before = new Snapshot();
            world.TakeSnapshot(before);
            world.Send(Effect.Damage(imp, 1, from: new(0, 0, -2)));
            world.Run(120);
            Expect.That(world.GetActor(imp).Position.Z > 3);
            Expect.Equal(new Vector3(0, 0, -2), world.GetKept(imp, flee).Danger);
            world.Restore(before);
            Expect.Equal(0, world.GetKept(imp, flee).Fear);
            Expect.Near(0, world.Actors[0].Position.Z);
        }

        public static void EverySortOfTuningArrivesFromDefaultsScenesAndModifiers()
        {
            var probe = new Probe();
            using (Games.Start(Games.Floor + "player = { kind = 'scout', probe = {} }", setup => setup.AddPart(probe)))
            {
                Expect.Equal(Probe.Defaults, probe.Seen);
            }
            using World world = Games.Start(Games.Floor + @"[player]
                kind = 'scout'
                [player.probe]
                first = false
                second = true
                top_speed = 2.5
                mood = 'very_cross'
                home = [4, 5, 6]
                range = [7, 8]
                word = '言葉'
                count = -3", setup => setup.AddPart(probe));
            Probe.Tuning seen = probe.Seen;
            Expect.Equal((false, true, 2.5f, Probe.Mood.VeryCross),
                (seen.First, seen.Second, seen.TopSpeed, seen.Mood));
            Expect.Equal((new Vector3(4, 5, -6), new Vector2(7, 8), -3), (seen.Home, seen.Range, seen.Count));
            Expect.Equal("言葉", seen.Word.ToString());
            world.Send(Effect.Modify(world.Player(), "haste", "probe.top_speed", scale: 2));
            world.Run(2);
            Expect.Equal(5, probe.Seen.TopSpeed);
        }

        public static void TuningIsCheckedAndListed()
        {
            using var setup = new Setup(Axes.Unity);
            setup.AddPart(new Probe());
            Expect.Throws<LungeException>(
                () => setup.ParseScene(Games.Floor + "player = { probe = { top_speed = 11 } }"), "top_speed");
            using Scene scene = setup.ParseScene(Games.Floor + Games.Scout);
            Setting[] settings = scene.GetSettings("scout").Where(each => each.Part == "probe").ToArray();
            Setting speed = settings.Single(each => each.Name == "top_speed");
            Expect.Equal(("m/s", "Flat out.", 10.0, 9f), (speed.Unit, speed.Meaning, speed.High, speed.Value.X));
            Expect.Equal("calm very_cross", string.Join(" ", settings.Single(each => each.Name == "mood").Choices));
            Expect.That(!speed.InKind && scene.GetKindNames().Contains("grunt"));
        }

        public static void HooksHearInterceptAndReceive()
        {
            var probe = new Probe();
            using World world = Games.Start(Games.Floor + "player = { kind = 'scout', at = [0, 0, -3], probe = {} }",
                setup => setup.AddPart(probe));
            float health = world.Hero().Health;
            world.Send(Effect.Damage(world.Player(), 10, from: new(0, 0, 9)));
            world.Step();
            Expect.Equal(health, world.Hero().Health);
            world.Send(Effect.Damage(world.Player(), 10, from: new(0, 0, -9)));
            world.Send(Effect.Message(world.Player(), "hello", position: new(1, 2, 3)));
            world.Step();
            Expect.Equal(health - 5, world.Hero().Health);
            Probe.Kept kept = world.GetKept(world.Player(), probe);
            Expect.That(kept.WasHurt && kept.Message == new Vector3(1, 2, 3));
            Expect.Near(3, kept.HurtAt.Z, 0.1f);
        }

        public static void DataThatCouldDesyncIsRefused()
        {
            Expect.Throws<ArgumentException>(() => _ = new Holder<Nothing, Padded>(), "Pack = 1");
            Expect.Throws<ArgumentException>(() => _ = new Holder<Nothing, Nested>(), "Pack = 1");
            Expect.Throws<ArgumentException>(() => _ = new Holder<Nothing, IntPtr>(), "IntPtr");
            Expect.Throws<ArgumentException>(() => _ = new Holder<Nothing, (int, int)>());
            Expect.Throws<ArgumentException>(() => _ = new Holder<Padded, Nothing>(), "Padded.Wide");
            _ = new Holder<Nothing, Arrays>();
        }

        public static void StateOutsideThePartIsFound()
        {
            var part = new Scripted();
            float hidden = 0;
            part.OnTick = self => self.SetYaw(++hidden);
            using World world = part.Start();
            Expect.Equal(Status.Desync, Expect.Throws<LungeException>(world.StepTwice).Status);
        }

        public static void AnExceptionComesOutOfStepWithItsStack()
        {
            var part = new Scripted { OnTick = Stumble };
            using World world = part.Start();
            LungeException thrown = Expect.Throws<LungeException>(world.Step, "つまずいた");
            Expect.That(thrown.InnerException is FormatException && thrown.ToString().Contains(nameof(Stumble)));
            Expect.Equal((Status.HookFailed, 1ul), (thrown.Status, world.Info.Tick));
            part.OnTick = self => self.SetVelocity(new Vector3(float.NaN));
            Expect.That(Expect.Throws<LungeException>(world.Step).InnerException is LungeException);
            part.OnTick = _ => { };
            world.Step();
        }

        public static void AHookSeesTheWorldInItsHostsAxes()
        {
            var part = new Scripted();
            using World world = part.Start(@"actor = [{ name = 'post', kind = 'dummy', at = [0, 0, -5] }]
                zone = [{ type = 'volume', name = 'shrine', min = [-1, 0, -1], max = [1, 1, 1] }]");
            ActorId post = world.FindActor("post");
            world.Run(2);
            world.Control(world.Player(), new Intent { Yaw = 30, Pitch = 340, Held = Buttons.Use });
            part.OnTick = self =>
            {
                Expect.Near(5, self.GetOther(post).Position.Z);
                Expect.That(self.Cast(new Cast(new(0, 1, 0), new(0, 1, 9)), out Hit hit) && hit.Actor == post &&
                    hit.Point.Z > 4);
                Expect.Equal(1, self.OverlapBox(new(-1, 0, 4), new(1, 1, 6)).Length);
                Expect.That(self.IsInZone("shrine") && self.Held(Buttons.Use) && self.Target.IsNull);
                Expect.Near(30, self.Intent.Yaw, 0.02f);
                Expect.Near(-20, self.Intent.Pitch, 0.02f);
                Expect.That(self.NextRandom() is >= 0 and < 1);
                self.SetYaw(100);
                Expect.Near(100, self.Actor.Yaw);
                self.AimAt(new(9, 1, 9));
                Expect.Near(45, self.Intent.Yaw, 0.1f);
                self.SetIntent(new Intent { Yaw = 70 });
                Expect.Near(70, self.Intent.Yaw, 0.02f);
            };
            world.Step();
        }

        public static void AStateEntersHoldsShowsItsProgressAndExits()
        {
            var drift = new Drift();
            using World world = Games.Start(Games.Floor + "player = { kind = 'scout', at = [0, 9, 0], drift = {} }",
                setup => setup.AddPart(drift));
            world.Control(world.Player(), new Intent { Pressed = Buttons.Use });
            world.Run(30);
            Expect.Near(0.5f, world.Animations[0].MovementPhase, 0.02f);
            Expect.Near(new Vector3(0, 9, 1), world.Hero().Position);
            world.Run(40);
            Expect.Equal(60, world.GetKept(world.Player(), drift));
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        static void Stumble(Self self) => throw new FormatException("つまずいた");
    }
}
