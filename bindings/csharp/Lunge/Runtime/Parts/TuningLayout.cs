#nullable enable
using System;
using System.Collections.Generic;
using System.Numerics;
using System.Reflection;
using System.Text;

namespace Lunge
{
    /// <summary>
    /// Converts between a tuning struct and the library's copy of it, which has no padding, a flag of four bytes, an
    /// enum as its place among the choices, and right-handed points.
    /// </summary>
    internal sealed unsafe class TuningLayout
    {
        private readonly List<Entry> entries = new List<Entry>();

        /// <summary>Of the library's copy.</summary>
        public int Size { get; private set; }

        public static TuningLayout Of<T>() where T : unmanaged
        {
            var layout = new TuningLayout();
            foreach (FieldInfo field in typeof(T).GetFields(DataLayout.InstanceFields))
            {
                (SettingType type, int size, object mark) = Classify(field);
                // Marshal.OffsetOf would give a bool four bytes. So mark the field, and look for where the mark went.
                object boxed = default(T);
                field.SetValue(boxed, mark);
                var marked = (T)boxed;
                int offset = Array.FindIndex(new Span<byte>(&marked, sizeof(T)).ToArray(), value => value != 0);
                layout.entries.Add(new Entry(field, type, size, offset, layout.Size));
                layout.Size += size;
            }
            return layout;
        }

        public RawField[] Describe(Texts texts) => entries.ConvertAll(entry =>
        {
            TuneAttribute tune = entry.Field.GetCustomAttribute<TuneAttribute>() ?? new TuneAttribute("");
            return new RawField
            {
                Name = texts.Add(KeyOf(entry.Field)),
                Unit = texts.Add(tune.Unit),
                Meaning = texts.Add(tune.Meaning),
                Choices = texts.Add(string.Join(",", Array.ConvertAll(entry.Choices, KeyOf))),
                Low = tune.Low,
                High = tune.High,
                Type = entry.Type,
                Offset = (uint)entry.TheirOffset,
            };
        }).ToArray();

        public void Read(Axes axes, byte* theirs, byte* ours)
        {
            foreach (Entry entry in entries)
            {
                byte* from = theirs + entry.TheirOffset;
                byte* to = ours + entry.OurOffset;
                if (entry.Type == SettingType.Flag) *(bool*)to = *(uint*)from != 0;
                else if (entry.Type == SettingType.Choice) *(int*)to = entry.Values[*(int*)from];
                else Copy(axes, entry, from, to);
            }
        }

        public void Write(Axes axes, byte* ours, byte* theirs)
        {
            foreach (Entry entry in entries)
            {
                byte* from = ours + entry.OurOffset;
                byte* to = theirs + entry.TheirOffset;
                if (entry.Type == SettingType.Flag) *(uint*)to = *(bool*)from ? 1u : 0u;
                else if (entry.Type == SettingType.Choice) *(int*)to = entry.PlaceOf(*(int*)from);
                else Copy(axes, entry, from, to);
            }
        }

        private static void Copy(Axes axes, Entry entry, byte* from, byte* to)
        {
            for (int offset = 0; offset < entry.Size; offset += sizeof(int))
            {
                *(int*)(to + offset) = *(int*)(from + offset);
            }
            if (entry.Type == SettingType.Point) *(Vector3*)to = axes.Convert(*(Vector3*)to);
        }

        private static (SettingType Type, int Size, object Mark) Classify(FieldInfo field)
        {
            const float Mark = 1.1f; // Its first byte is not 0.
            Type type = field.FieldType;
            if (type == typeof(float)) return (SettingType.Number, 4, Mark);
            if (type == typeof(int)) return (SettingType.Whole, 4, 1);
            if (type == typeof(bool)) return (SettingType.Flag, 4, true);
            if (type == typeof(Vector2)) return (SettingType.Pair, 8, new Vector2(Mark));
            if (type == typeof(Vector3)) return (SettingType.Point, 12, new Vector3(Mark));
            if (type == typeof(Name)) return (SettingType.Text, 4, new Name(1));
            if (type.IsEnum && Enum.GetUnderlyingType(type) == typeof(int))
            {
                return (SettingType.Choice, 4, Enum.ToObject(type, 1));
            }
            throw new ArgumentException($"{field.DeclaringType}.{field.Name} is a {type}. Tuning can be a float, " +
                "an int, a bool, an enum of ints, a Vector2, a Vector3 or a Name.");
        }

        private static string KeyOf(FieldInfo field)
        {
            // The field behind a property is named <Speed>k__BackingField.
            string name = field.Name.TrimStart('<', '_').Split('>')[0];
            var key = new StringBuilder();
            for (int index = 0; index < name.Length; index++)
            {
                if (index > 0 && char.IsUpper(name[index]) && char.IsLower(name[index - 1])) key.Append('_');
                key.Append(char.ToLowerInvariant(name[index]));
            }
            return key.ToString();
        }

        private sealed class Entry
        {
            public Entry(FieldInfo field, SettingType type, int size, int ourOffset, int theirOffset)
            {
                (Field, Type, Size, OurOffset, TheirOffset) = (field, type, size, ourOffset, theirOffset);
                if (type == SettingType.Choice)
                {
                    Choices = field.FieldType.GetFields(BindingFlags.Public | BindingFlags.Static);
                }
                Values = Array.ConvertAll(Choices, choice => (int)choice.GetRawConstantValue());
            }

            public FieldInfo Field { get; }
            public SettingType Type { get; }
            public int Size { get; }
            public int OurOffset { get; }
            public int TheirOffset { get; }
            public FieldInfo[] Choices { get; } = Array.Empty<FieldInfo>();
            public int[] Values { get; }

            public int PlaceOf(int value) => Array.IndexOf(Values, value) is int place && place >= 0
                ? place
                : throw new ArgumentException($"The default of {Field.Name}, {value}, is no {Field.FieldType}.");
        }
    }
}
