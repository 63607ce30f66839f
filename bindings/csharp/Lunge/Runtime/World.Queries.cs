#nullable enable
using System;
using System.Numerics;

namespace Lunge
{
    public unsafe partial class World
    {
        /// <summary>A raycast or a sweep. It returns whether anything is in the way.</summary>
        public bool Cast(in Cast cast, out Hit hit)
        {
            RawQuery query = cast.ToQuery(Axes);
            Hit raw;
            Check(Native.lunge_world_cast(Handle, &query, (nuint)sizeof(RawQuery), &raw, (nuint)sizeof(Hit)));
            hit = Axes.Convert(raw);
            return hit.Blocked;
        }

        /// <summary>The living actors that touch a sphere: all of them, or those that a team can hurt.</summary>
        public Span<ActorId> OverlapSphere(Vector3 center, float radius, Name hurtBy = default) =>
            Overlap(Lunge.Cast.Region(center, center, radius, hurtBy).ToQuery(Axes));

        /// <summary>The living actors that touch a box: all of them, or those that a team can hurt.</summary>
        public Span<ActorId> OverlapBox(Vector3 min, Vector3 max, Name hurtBy = default) =>
            Overlap(Lunge.Cast.Region(min, max, 0, hurtBy).ToQuery(Axes));

        /// <summary>A path on the navmesh, for a kind that has a <c>brain</c> or <c>paths</c>.</summary>
        /// <param name="kind">From <see cref="FindKind"/>.</param>
        /// <param name="from">Where it starts.</param>
        /// <param name="to">The goal.</param>
        /// <param name="reaches">If false, the path ends at the nearest place that it can.</param>
        public Span<Waypoint> FindPath(uint kind, Vector3 from, Vector3 to, out bool reaches)
        {
            Waypoint* items;
            nuint count;
            uint whole;
            Check(Native.lunge_world_path(
                Handle, kind, Axes.Convert(from), Axes.Convert(to), &items, (nuint)sizeof(Waypoint), &count, &whole));
            reaches = whole != 0;
            return Axes.ConvertAll(Copy(waypoints, items, count));
        }

        private Span<ActorId> Overlap(RawQuery query)
        {
            ActorId* items;
            nuint count;
            Check(Native.lunge_world_overlap(Handle, &query, (nuint)sizeof(RawQuery), &items, &count));
            return Copy(overlaps, items, count);
        }
    }
}
