#nullable enable
using System;
using System.Numerics;

namespace Lunge
{
    public partial struct Actor
    {
        /// <summary>
        /// Where to draw its feet, for <see cref="FixedStep.Blend"/>. A teleport is never drawn partway.
        /// </summary>
        public readonly Vector3 PositionAt(float blend) => Vector3.Lerp(lastPosition, position, blend);

        /// <summary>The yaw to draw it with, for <see cref="FixedStep.Blend"/>. It turns the short way round.</summary>
        public readonly float YawAt(float blend) => lastYaw + (yaw - lastYaw) * blend;

        /// <summary>That yaw as a rotation. Its model faces +Z with Unity's axes, and otherwise -Z.</summary>
        public readonly Quaternion RotationAt(float blend) =>
            Quaternion.CreateFromAxisAngle(Vector3.UnitY, YawAt(blend) * (MathF.PI / 180));
    }

    public partial struct ColliderState
    {
        /// <summary>
        /// Where to draw it, for <see cref="FixedStep.Blend"/>, so that its riders stay put on it. For a platform that
        /// you gave as a solid, <paramref name="rest"/> is where its own object stood then.
        /// </summary>
        public readonly Vector3 PositionAt(float blend, Vector3 rest) =>
            PositionAt(blend) + Vector3.Transform(rest - origin, RotationAt(blend));

        /// <summary>Where to draw a collider of yours, or the triangles that the world gives for any.</summary>
        public readonly Vector3 PositionAt(float blend) => Vector3.Lerp(lastPosition, position, blend);

        /// <summary>How to turn it, for <see cref="FixedStep.Blend"/>.</summary>
        public readonly Quaternion RotationAt(float blend) => Quaternion.Lerp(lastRotation, rotation, blend);
    }

    public partial struct Pickup
    {
        /// <summary>Where to draw it, for <see cref="FixedStep.Blend"/>.</summary>
        public readonly Vector3 PositionAt(float blend) => Vector3.Lerp(lastPosition, position, blend);
    }

    public partial struct WorldEvent
    {
        /// <summary>The <see cref="Zone"/> of an event that is about none.</summary>
        public const uint NoZone = Native.None;
    }
}
