#nullable enable
using System;
using System.Collections.Concurrent;

namespace Lunge
{
    /// <summary>
    /// A text as a number that is the same everywhere, so it is cheap to compare and safe in a part's data. The default
    /// is the empty text. Letter case matters. A string converts to one with no garbage, but with a call into the
    /// library.
    /// </summary>
    public readonly unsafe struct Name : IEquatable<Name>
    {
        private static readonly ConcurrentDictionary<uint, string> Known = new ConcurrentDictionary<uint, string>();

        private readonly uint id;

        /// <summary>The name of a text.</summary>
        public Name(string text)
        {
            using var bytes = new Utf8(text);
            this = Native.lunge_name(bytes);
        }

        internal Name(uint id) => this.id = id;

        /// <summary>Whether it is the empty text.</summary>
        public bool IsEmpty => id == 0;

        /// <summary>The name of a text.</summary>
        public static implicit operator Name(string text) => new Name(text);

        /// <summary>Whether the texts are the same.</summary>
        public static bool operator ==(Name left, Name right) => left.id == right.id;

        /// <summary>Whether the texts differ.</summary>
        public static bool operator !=(Name left, Name right) => left.id != right.id;

        /// <inheritdoc/>
        public bool Equals(Name other) => this == other;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Name other && this == other;

        /// <inheritdoc/>
        public override int GetHashCode() => (int)id;

        /// <summary>The text. It is allocated only the first time.</summary>
        public override string ToString()
        {
            if (Known.TryGetValue(id, out string text)) return text;
            text = Utf8.Read(Native.lunge_name_text(this));
            // A name from a save has no text until something gives it one.
            if (text.Length > 0) Known[id] = text;
            return text;
        }
    }
}
