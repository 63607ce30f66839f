#nullable enable
using System;
using System.Numerics;

namespace Lunge
{
    /// <summary>A shape to cast: a ray, a sphere or a capsule. By default it meets both actors and solids.</summary>
    public struct Cast
    {
        /// <summary>Where it starts.</summary>
        public Vector3 From;

        /// <summary>Where it ends.</summary>
        public Vector3 To;

        /// <summary>0 casts a ray.</summary>
        public float Radius;

        /// <summary>0 casts a sphere by its centre. Otherwise it is an upright capsule, by its feet.</summary>
        public float Height;

        /// <summary>An actor that it passes through.</summary>
        public ActorId Ignore;

        /// <summary>If not empty, it meets only the actors that this team can hurt.</summary>
        public Name HurtBy;

        /// <summary>Whether it passes through all actors.</summary>
        public bool IgnoreActors;

        /// <summary>Whether it passes through the level and colliders.</summary>
        public bool IgnoreSolids;

        /// <summary>A ray; or with a radius a sphere; or with a height too an upright capsule.</summary>
        public Cast(Vector3 from, Vector3 to, float radius = 0, float height = 0) : this() =>
            (From, To, Radius, Height) = (from, to, radius, height);

        internal readonly unsafe RawQuery ToQuery(Axes axes)
        {
            RawQuery query;
            LungeException.ThrowUnlessOk(Native.lunge_query_defaults(&query, (nuint)sizeof(RawQuery)));
            (query.From, query.To, query.Radius, query.Height) = (From, To, Radius, Height);
            (query.Ignore, query.HurtBy) = (Ignore, HurtBy);
            (query.Actors, query.Solids) = (IgnoreActors ? 0u : 1u, IgnoreSolids ? 0u : 1u);
            return axes.Convert(query);
        }

        // With no radius, an overlap is of the box between the two points.
        internal static Cast Region(Vector3 from, Vector3 to, float radius, Name hurtBy) =>
            new Cast(from, to, radius) { HurtBy = hurtBy };
    }
}
