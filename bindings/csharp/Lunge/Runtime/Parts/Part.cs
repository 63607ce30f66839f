#nullable enable
using System.Diagnostics.CodeAnalysis;

namespace Lunge
{
    /// <summary>In place of a tuning, kept or active struct that a part has no use for.</summary>
    public readonly struct Nothing
    {
    }

    /// <summary>An ability or a brain state. Derive from <see cref="Part{TTuning, TKept}"/>, or from a state.</summary>
    public abstract class Part
    {
        private protected Part(string name) => Name = name;

        /// <summary>The name of its table in a scene.</summary>
        public Name Name { get; }

        /// <summary>What it does, for an editor to show.</summary>
        public virtual string Meaning => "";

        internal abstract TuningLayout Layout { get; }

        internal abstract int KeptSize { get; }

        /// <summary>Gives its sizes, its machine and its priority, and writes its default tuning.</summary>
        internal abstract unsafe RawPartDef Describe(Axes axes, byte* tuning);

        internal abstract bool Run(Hook hook, Self self);
    }

    /// <summary>
    /// A part that runs beside an actor's states. One object serves every actor and world, perhaps on several threads
    /// at once. Keep all that changes in <typeparamref name="TKept"/>, and it rewinds, saves and replays.
    /// </summary>
    /// <typeparam name="TTuning">
    /// Each field is a key of the part's table, as <c>DiveSpeed</c> is dive_speed.
    /// </typeparam>
    /// <typeparam name="TKept">
    /// What it remembers for each actor. It begins as zeros, and may have no padding.
    /// </typeparam>
    public abstract unsafe class Part<
        [DynamicallyAccessedMembers(DynamicallyAccessedMemberTypes.Fields)] TTuning,
        [DynamicallyAccessedMembers(DynamicallyAccessedMemberTypes.Fields)] TKept> : Part
        where TTuning : unmanaged where TKept : unmanaged
    {
        private readonly TTuning defaults;

        /// <summary>A part whose table has a name, and these values where a scene gives none.</summary>
        protected Part(string name, TTuning defaults = default) : base(name)
        {
            this.defaults = defaults;
            Layout = TuningLayout.Of<TTuning>();
            KeptSize = DataLayout.SizeOf<TKept>();
        }

        internal sealed override TuningLayout Layout { get; }

        internal sealed override int KeptSize { get; }

        /// <summary>When the actor spawns, and when it comes back at a checkpoint.</summary>
        protected virtual void Spawn(Self self, in TTuning tuning, ref TKept kept)
        {
        }

        /// <summary>Each tick, before the movement and action states.</summary>
        protected virtual void Tick(Self self, in TTuning tuning, ref TKept kept)
        {
        }

        /// <summary>For each event that is about the actor, or that it caused.</summary>
        protected virtual void Hear(Self self, in TTuning tuning, ref TKept kept, in WorldEvent heard)
        {
        }

        /// <summary>Before a hit lands. Change its damage, or return true to stop it.</summary>
        protected virtual bool Intercept(Self self, in TTuning tuning, ref TKept kept, in Effect hit,
            ref float damage) =>
            false;

        /// <summary>For damage that has landed, and for messages.</summary>
        protected virtual void Receive(Self self, in TTuning tuning, ref TKept kept, in Effect effect)
        {
        }

        internal override RawPartDef Describe(Axes axes, byte* tuning)
        {
            TTuning values = defaults;
            Layout.Write(axes, (byte*)&values, tuning);
            return new RawPartDef { Tuning = tuning, TuningSize = (nuint)Layout.Size, KeptSize = (nuint)KeptSize };
        }

        internal sealed override bool Run(Hook hook, Self self)
        {
            TTuning tuning = default;
            Layout.Read(self.Axes, (byte*)self.Call->Tuning, (byte*)&tuning);
            TKept empty = default;
            return Run(hook, self, tuning, ref *(KeptSize == 0 ? &empty : (TKept*)self.Call->Kept));
        }

        private protected virtual bool Run(Hook hook, Self self, in TTuning tuning, ref TKept kept)
        {
            switch (hook)
            {
                case Hook.Spawn:
                    Spawn(self, tuning, ref kept);
                    return false;
                case Hook.Tick:
                    Tick(self, tuning, ref kept);
                    return false;
                case Hook.Hear:
                    Hear(self, tuning, ref kept, self.Axes.Convert(*self.Call->Event));
                    return false;
                case Hook.Receive:
                    Receive(self, tuning, ref kept, self.Axes.Convert(*self.Call->Effect));
                    return false;
                default:
                    return Intercept(self, tuning, ref kept, self.Axes.Convert(*self.Call->Effect),
                        ref self.Call->Damage);
            }
        }
    }
}
