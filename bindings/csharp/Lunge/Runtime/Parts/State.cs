#nullable enable
using System.Diagnostics.CodeAnalysis;

namespace Lunge
{
    /// <summary>
    /// A part that is a state in one of an actor's three machines. In each, the state of the highest priority that
    /// wants to run takes over.
    /// </summary>
    /// <typeparam name="TTuning">
    /// Each field is a key of the part's table, as <c>DiveSpeed</c> is dive_speed.
    /// </typeparam>
    /// <typeparam name="TKept">
    /// What it remembers for each actor. It begins as zeros, and may have no padding.
    /// </typeparam>
    /// <typeparam name="TActive">
    /// The same, for only as long as it runs. It is zeros each time that it starts.
    /// </typeparam>
    public abstract unsafe class State<
        [DynamicallyAccessedMembers(DynamicallyAccessedMemberTypes.Fields)] TTuning,
        [DynamicallyAccessedMembers(DynamicallyAccessedMemberTypes.Fields)] TKept,
        [DynamicallyAccessedMembers(DynamicallyAccessedMemberTypes.Fields)] TActive> : Part<TTuning, TKept>
        where TTuning : unmanaged where TKept : unmanaged where TActive : unmanaged
    {
        private readonly int activeSize = DataLayout.SizeOf<TActive>();
        private readonly Machine machine;
        private readonly int priority;

        /// <summary>A state whose table has a name, and these values where a scene gives none.</summary>
        protected State(string name, Machine machine, int priority, TTuning defaults = default)
            : base(name, defaults) =>
            (this.machine, this.priority) = (machine, priority);

        /// <summary>Whether to take over from a state of lower priority. It may change nothing.</summary>
        protected abstract bool Wants(Self self, in TTuning tuning, in TKept kept);

        /// <summary>As it takes over.</summary>
        protected virtual void Enter(Self self, in TTuning tuning, ref TKept kept, ref TActive active)
        {
        }

        /// <summary>Each tick while it runs. Returning false ends it, and hands the tick to another state.</summary>
        protected abstract bool Update(Self self, in TTuning tuning, ref TKept kept, ref TActive active);

        /// <summary>As it ends, or another state takes over.</summary>
        protected virtual void Exit(Self self, in TTuning tuning, ref TKept kept, ref TActive active)
        {
        }

        internal sealed override RawPartDef Describe(Axes axes, byte* tuning)
        {
            RawPartDef part = base.Describe(axes, tuning);
            part.ActiveSize = (nuint)activeSize;
            (part.Machine, part.Priority) = (machine, priority);
            return part;
        }

        private protected sealed override bool Run(Hook hook, Self self, in TTuning tuning, ref TKept kept)
        {
            TActive empty = default;
            TActive* active = activeSize == 0 ? &empty : (TActive*)self.Call->Active;
            switch (hook)
            {
                case Hook.Wants:
                    return Wants(self, tuning, kept);
                case Hook.Enter:
                    Enter(self, tuning, ref kept, ref *active);
                    return false;
                case Hook.Update:
                    return Update(self, tuning, ref kept, ref *active);
                case Hook.Exit:
                    Exit(self, tuning, ref kept, ref *active);
                    return false;
                default:
                    return base.Run(hook, self, tuning, ref kept);
            }
        }
    }
}
