#nullable enable
using System;
using System.Globalization;
using System.Numerics;
using System.Text;

namespace Lunge
{
    /// <summary>
    /// What a solid of yours is like, in your own axes. These are the keys of a scene's shapes, and any may be left
    /// out.
    /// </summary>
    public sealed class SolidProperties
    {
        /// <summary>For messages, saves, and triggers that start or stop it.</summary>
        public string? Name { get; set; }

        /// <summary>Words for its surface, with commas between them, such as "metal, one_way".</summary>
        public string? Tags { get; set; }

        /// <summary>Multiplies the acceleration and braking of whoever walks on it. Ice is about 0.05.</summary>
        public float? Friction { get; set; }

        /// <summary>A velocity that carries what stands on it.</summary>
        public Vector3? Conveyor { get; set; }

        /// <summary>It moves to this offset and back, or as a door it slides there.</summary>
        public Vector3? Travel { get; set; }

        /// <summary>Metres a second of its travel, or degrees a second of its swing.</summary>
        public float? Speed { get; set; }

        /// <summary>Degrees a second about its axis. About the up axis, it turns the way that a yaw does.</summary>
        public float? Spin { get; set; }

        /// <summary>Degrees that it turns by as a hinged door, in the same sense as a spin.</summary>
        public float? Swing { get; set; }

        /// <summary>Of a spin or a swing. The default is up.</summary>
        public Vector3? Axis { get; set; }

        /// <summary>A point on the axis. The default is its centre.</summary>
        public Vector3? Pivot { get; set; }

        /// <summary>Seconds that it has already been moving when the game begins.</summary>
        public float? HeadStart { get; set; }

        /// <summary>Makes it a door with this name.</summary>
        public string? Door { get; set; }

        /// <summary>Whether the door begins open.</summary>
        public bool Open { get; set; }

        internal string ToLines(Axes axes)
        {
            static string? Number(float? value) => value?.ToString("G9", CultureInfo.InvariantCulture);
            string? Angle(float? value) => value is float angle ? Number(axes.ConvertYaw(angle)) : null;
            string? Point(Vector3? value) => value is Vector3 point
                ? $"{Number(point.X)}, {Number(point.Y)}, {Number(axes.Convert(point).Z)}"
                : null;

            var lines = new StringBuilder();
            void Add(string key, string? value)
            {
                if (value == null) return;
                if (value.Contains('\n')) throw new ArgumentException($"A solid's {key} cannot hold a line break.");
                lines.Append(key).Append(" = ").Append(value).Append('\n');
            }

            Add("tags", Tags);
            Add("friction", Number(Friction));
            Add("conveyor", Point(Conveyor));
            Add("travel", Point(Travel));
            Add("speed", Number(Speed));
            Add("spin", Angle(Spin));
            Add("swing", Angle(Swing));
            Add("axis", Point(Axis));
            Add("pivot", Point(Pivot));
            Add("head_start", Number(HeadStart));
            Add("door", Door);
            Add("open", Open ? "true" : null);
            return lines.ToString();
        }
    }
}
