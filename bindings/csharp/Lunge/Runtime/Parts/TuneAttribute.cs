#nullable enable
using System;

namespace Lunge
{
    /// <summary>Gives a field of a tuning struct its range and its words. A field needs none to be tunable.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    public sealed class TuneAttribute : Attribute
    {
        /// <summary>A field whose numbers may be from -1e9 to 1e9.</summary>
        public TuneAttribute(string meaning) => Meaning = meaning;

        /// <summary>A number or a pair. A scene is refused if it gives a value outside the range.</summary>
        public TuneAttribute(double low, double high, string unit = "", string meaning = "") =>
            (Low, High, Unit, Meaning) = (low, high, unit, meaning);

        /// <summary>The least that it can be.</summary>
        public double Low { get; }

        /// <summary>The most that it can be.</summary>
        public double High { get; }

        /// <summary>Such as "m/s".</summary>
        public string Unit { get; } = "";

        /// <summary>What it does to play.</summary>
        public string Meaning { get; }
    }
}
