#nullable enable
using System;
using System.Numerics;

namespace Lunge
{
    /// <summary>
    /// The coordinate system of every point, rotation, angle and mesh that you give or get. It has no default. Files
    /// are not converted: a scene's TOML is always right-handed.
    /// </summary>
    public enum Axes
    {
        /// <summary>Lunge's own. Y is up, yaw 0 looks along -Z, yaw 90 along -X, and positive pitch up.</summary>
        RightHanded = 1,

        /// <summary>
        /// Left-handed. Y is up, yaw 0 looks along +Z, yaw 90 along +X, and positive pitch down, as in a transform's
        /// <c>eulerAngles</c>. The fronts of triangles are clockwise.
        /// </summary>
        Unity = 2,
    }

    /// <summary>A struct that crosses to or from the library.</summary>
    internal interface IMirrored
    {
        /// <summary>Converts it from either set of axes to the other.</summary>
        void Mirror();
    }

    /// <summary>The two sets of axes are mirror images, in the plane z = 0.</summary>
    internal static class Flip
    {
        // Subtracting never makes a negative zero, which would change a world's hash.
        public static Vector3 Point(Vector3 point) => new Vector3(point.X, point.Y, 0f - point.Z);

        public static Quaternion Rotation(Quaternion turn) => new Quaternion(0f - turn.X, 0f - turn.Y, turn.Z, turn.W);

        public static float Yaw(float yaw) => 0f - yaw;

        // Unity gives 350 for a look 10 degrees up.
        public static float Pitch(float pitch) => 0f - (pitch > 180 ? pitch - 360 : pitch);

        public static Vector2 Tilt(Vector2 tilt) => new Vector2(Pitch(tilt.X), tilt.Y);

        public static void IntoOneTurn(ref float yaw, ref float lastYaw)
        {
            if (yaw >= 0) return;
            // The least of negative yaws would round to 360.
            (yaw, lastYaw) = (float)(yaw + 360) < 360 ? (yaw + 360, lastYaw + 360) : (0, lastYaw);
        }

        public static Axes Checked(this Axes axes) => axes == Axes.RightHanded || axes == Axes.Unity
            ? axes
            : throw new ArgumentOutOfRangeException(nameof(axes), "Choose Axes.Unity or Axes.RightHanded.");

        public static Vector3 Convert(this Axes axes, Vector3 point) => axes == Axes.Unity ? Point(point) : point;

        public static float ConvertYaw(this Axes axes, float yaw) => axes == Axes.Unity ? Yaw(yaw) : yaw;

        public static T Convert<T>(this Axes axes, T value) where T : struct, IMirrored
        {
            if (axes == Axes.Unity) value.Mirror();
            return value;
        }

        public static Span<T> ConvertAll<T>(this Axes axes, Span<T> values) where T : struct, IMirrored
        {
            if (axes != Axes.Unity) return values;
            for (int index = 0; index < values.Length; index++) values[index].Mirror();
            return values;
        }
    }
}
