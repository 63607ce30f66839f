#nullable enable
using System;

namespace Lunge
{
    /// <summary>An actor of one world. Once it is removed, its id names no other. The default is nobody.</summary>
    public readonly struct ActorId : IEquatable<ActorId>
    {
        /// <summary>An id from its two numbers, as when it has come over a network.</summary>
        public ActorId(uint slot, uint generation) => (Slot, Generation) = (slot, generation);

        /// <summary>A small number that no other actor has at the same time.</summary>
        public uint Slot { get; }

        /// <summary>Tells the actors of one slot apart.</summary>
        public uint Generation { get; }

        /// <summary>Whether it is nobody.</summary>
        public bool IsNull => Generation == 0;

        /// <summary>Whether they are the same actor.</summary>
        public static bool operator ==(ActorId left, ActorId right) => left.Equals(right);

        /// <summary>Whether they are different actors.</summary>
        public static bool operator !=(ActorId left, ActorId right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(ActorId other) => Slot == other.Slot && Generation == other.Generation;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is ActorId other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => (int)(Slot ^ (Generation << 20));

        /// <inheritdoc/>
        public override string ToString() => IsNull ? "nobody" : $"actor {Slot}:{Generation}";
    }
}
