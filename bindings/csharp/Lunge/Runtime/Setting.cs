#nullable enable
using System;
using System.Collections.Generic;
using System.Numerics;

namespace Lunge
{
    /// <summary>One key of one tuning table, for an editor to show.</summary>
    public sealed class Setting
    {
        internal unsafe Setting(in RawSetting raw)
        {
            (Part, Name, Unit) = (Utf8.Read(raw.Part), Utf8.Read(raw.Name), Utf8.Read(raw.Unit));
            (Meaning, Text) = (Utf8.Read(raw.Meaning), Utf8.Read(raw.Text));
            Choices = Array.ConvertAll(Utf8.ReadList(raw.Choices, ','), choice => choice.Trim());
            (Type, Low, High, Value) = (raw.Type, raw.Low, raw.High, raw.Value);
            (ExcludesLow, InKind) = (raw.ExcludesLow != 0, raw.InKind != 0);
        }

        /// <summary>The table, such as "jump".</summary>
        public string Part { get; }

        /// <summary>The key, such as "height". It is empty for a table with no fixed keys.</summary>
        public string Name { get; }

        /// <summary>Such as "m/s".</summary>
        public string Unit { get; }

        /// <summary>What it does to play.</summary>
        public string Meaning { get; }

        /// <summary>What it holds.</summary>
        public SettingType Type { get; }

        /// <summary>The words that a choice can be.</summary>
        public IReadOnlyList<string> Choices { get; }

        /// <summary>The value of a text.</summary>
        public string Text { get; }

        /// <summary>
        /// The value of anything else, from X on. It is as a scene's text has it, and so right-handed.
        /// </summary>
        public Vector3 Value { get; }

        /// <summary>The least that it can be.</summary>
        public double Low { get; }

        /// <summary>The most that it can be.</summary>
        public double High { get; }

        /// <summary>Whether it must be more than <see cref="Low"/>.</summary>
        public bool ExcludesLow { get; }

        /// <summary>Whether the kind has this table. If not, the value is the default.</summary>
        public bool InKind { get; }
    }
}
