#nullable enable
using System;
using System.Numerics;
using System.Runtime.InteropServices;

namespace Lunge
{
    /// <summary>The character controller alone, with the triangles that it collides with. It needs no world.</summary>
    public sealed unsafe class Motor : NativeObject
    {
        /// <summary>A motor for a level, in 3 dimensions or in 2, for the plane z = 0.</summary>
        public Motor(Axes axes, Geometry level, int dimensions = 3)
        {
            Axes = axes.Checked();
            ulong id;
            ulong* result = &id;
            Check(level.Lend(
                axes, null, null, (mesh, size) => Native.lunge_motor_create(mesh, size, (uint)dimensions, result)));
            Handle = id;
        }

        /// <summary>The coordinate system that you chose.</summary>
        public Axes Axes { get; }

        /// <summary>
        /// Puts a body at rest with its feet at a point, or up to 2 m away if that is inside a surface. It returns
        /// whether it found room.
        /// </summary>
        public bool Place(ref Body body, Vector3 feet)
        {
            Body raw = Axes.Convert(body);
            uint fits;
            Check(Native.lunge_motor_place(Handle, &raw, (nuint)sizeof(Body), Axes.Convert(feet), &fits));
            body = Axes.Convert(raw);
            return fits != 0;
        }

        /// <summary>Moves a body by its velocity: it slides, steps and stays on the ground.</summary>
        public void Move(ref Body body, float seconds)
        {
            fixed (Body* one = &body) Move(new Span<Body>(one, 1), seconds);
        }

        /// <summary>Moves many bodies in one call. They pass through each other.</summary>
        public void Move(Span<Body> bodies, float seconds)
        {
            ulong id = Handle;
            Status status;
            fixed (Body* first = &MemoryMarshal.GetReference(Axes.ConvertAll(bodies)))
            {
                status = Native.lunge_motor_move(id, first, (nuint)sizeof(Body), (nuint)bodies.Length, seconds);
            }
            Axes.ConvertAll(bodies);
            Check(status);
        }

        /// <summary>A raycast or a sweep. It returns whether anything is in the way.</summary>
        public bool Cast(in Cast cast, out Hit hit)
        {
            RawQuery query = cast.ToQuery(Axes);
            Hit raw;
            Check(Native.lunge_motor_cast(Handle, &query, (nuint)sizeof(RawQuery), &raw, (nuint)sizeof(Hit)));
            hit = Axes.Convert(raw);
            return hit.Blocked;
        }

        private protected override Status Destroy(ulong id) => Native.lunge_motor_destroy(id);
    }

    public partial struct Body
    {
        /// <summary>A body of a person's size, to change and then to give to <see cref="Motor.Place"/>.</summary>
        public static unsafe Body Default
        {
            get
            {
                Body body;
                LungeException.ThrowUnlessOk(Native.lunge_body_defaults(&body, (nuint)sizeof(Body)));
                return body;
            }
        }
    }
}
