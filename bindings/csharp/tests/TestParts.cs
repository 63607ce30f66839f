#nullable enable
using System;
using System.Numerics;
using System.Runtime.InteropServices;

namespace Lunge.Tests
{
#pragma warning disable CS0649 // Scenes fill these in, or only their layouts matter.
    struct Padded
    {
        public bool Narrow;
        public long Wide;
    }

    [StructLayout(LayoutKind.Sequential, Pack = 1)]
    struct Nested { public Padded Inner; }

    unsafe struct Arrays
    {
        public fixed float Numbers[3];
        public ActorId Who;
        public Quaternion Turn;
    }

    sealed class Holder<TTuning, TKept> : Part<TTuning, TKept> where TTuning : unmanaged where TKept : unmanaged
    {
        public Holder() : base("holder") { }
    }

    /// <summary>Has every sort of tuning. It stops hits from +Z, and halves the rest.</summary>
    sealed class Probe : Part<Probe.Tuning, Probe.Kept>
    {
        public enum Mood { Calm = 5, VeryCross = -2 }

        public struct Tuning
        {
            public bool First, Second;
            [Tune(0, 10, "m/s", "Flat out.")] public float TopSpeed;
            public Mood Mood;
            public Vector3 Home;
            public Vector2 Range;
            public Name Word;

            public int Count { get; set; }
        }

        [StructLayout(LayoutKind.Sequential, Pack = 1)]
        public struct Kept
        {
            public bool WasHurt;
            public Vector3 HurtAt, Message;
        }

        public Probe() : base("probe", Defaults) { }

        public static Tuning Defaults =>
            new() { First = true, TopSpeed = 9, Mood = Mood.Calm, Home = new(1, 2, 3), Word = "w", Count = 4 };

        public Tuning Seen { get; private set; }

        protected override void Spawn(Self self, in Tuning tuning, ref Kept kept) => Seen = tuning;

        protected override void Tick(Self self, in Tuning tuning, ref Kept kept) => Seen = tuning;

        protected override void Hear(Self self, in Tuning tuning, ref Kept kept, in WorldEvent heard)
        {
            if (heard.Type == Events.Damaged) (kept.WasHurt, kept.HurtAt) = (true, heard.Position);
        }

        protected override bool Intercept(Self self, in Tuning tuning, ref Kept kept, in Effect hit, ref float damage)
        {
            damage /= 2;
            return hit.Position.Z > 0;
        }

        protected override void Receive(Self self, in Tuning tuning, ref Kept kept, in Effect effect)
        {
            if (effect.Name == "hello") kept.Message = effect.Position;
        }
    }

    /// <summary>Speeds up along +Z for 60 ticks, and then keeps how many there were.</summary>
    sealed class Drift : State<Nothing, int, int>
    {
        public Drift() : base("drift", Machine.Movement, 200) { }

        protected override bool Wants(Self self, in Nothing tuning, in int kept) => self.Pressed(Buttons.Use);

        protected override void Enter(Self self, in Nothing tuning, ref int kept, ref int active) =>
            self.SetHolds(true);

        protected override bool Update(Self self, in Nothing tuning, ref int kept, ref int active)
        {
            self.Accelerate(new(0, 0, 8));
            self.SetProgress(++active / 60f);
            return active < 60;
        }

        protected override void Exit(Self self, in Nothing tuning, ref int kept, ref int active) => kept = active;
    }
}
