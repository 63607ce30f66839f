#nullable enable
using System;

namespace Lunge
{
    public unsafe partial class World
    {
        private readonly Copies<Actor> actors = new Copies<Actor>();
        private readonly Copies<ActorAnimation> animations = new Copies<ActorAnimation>();
        private readonly Copies<WorldEvent> events = new Copies<WorldEvent>();
        private readonly Copies<ColliderState> colliders = new Copies<ColliderState>();
        private readonly Copies<Projectile> projectiles = new Copies<Projectile>();
        private readonly Copies<Pickup> pickups = new Copies<Pickup>();
        private readonly Copies<Zone> zones = new Copies<Zone>();
        private readonly Copies<DebugLine> lines = new Copies<DebugLine>();
        private readonly Copies<ActorId> overlaps = new Copies<ActorId>();
        private readonly Copies<Waypoint> waypoints = new Copies<Waypoint>();

        private delegate Status ArrayCall(ulong world, void** items, nuint size, nuint* count);

        /// <summary>Its clock and its outcome.</summary>
        public WorldInfo Info
        {
            get
            {
                WorldInfo info;
                Check(Native.lunge_world_info(Handle, &info, (nuint)sizeof(WorldInfo)));
                return info;
            }
        }

        /// <summary>The living and the corpses, in the order of their slots.</summary>
        public Span<Actor> Actors =>
            Read(actors, (id, items, size, count) => Native.lunge_world_actors(id, (Actor**)items, size, count));

        /// <summary>One for each of <see cref="Actors"/>, in the same order.</summary>
        public Span<ActorAnimation> Animations => Read(animations,
            (id, items, size, count) => Native.lunge_world_animations(id, (ActorAnimation**)items, size, count));

        /// <summary>Those of the last step. Before the first, the spawning of the scene's actors.</summary>
        public Span<WorldEvent> Events =>
            Read(events, (id, items, size, count) => Native.lunge_world_events(id, (WorldEvent**)items, size, count));

        /// <summary>Moving platforms, doors, and your own colliders.</summary>
        public Span<ColliderState> Colliders => Read(colliders,
            (id, items, size, count) => Native.lunge_world_colliders(id, (ColliderState**)items, size, count));

        /// <summary>The shots in flight.</summary>
        public Span<Projectile> Projectiles => Read(projectiles,
            (id, items, size, count) => Native.lunge_world_projectiles(id, (Projectile**)items, size, count));

        /// <summary>Those that were dropped in play. A level's own are zones.</summary>
        public Span<Pickup> Pickups =>
            Read(pickups, (id, items, size, count) => Native.lunge_world_pickups(id, (Pickup**)items, size, count));

        /// <summary>The level's zones, where they now are.</summary>
        public Span<Zone> Zones =>
            Read(zones, (id, items, size, count) => Native.lunge_world_zones(id, (Zone**)items, size, count));

        /// <summary>Of every byte of the state. Compare it between machines to find a desync.</summary>
        public ulong ComputeHash()
        {
            ulong hash;
            Check(Native.lunge_world_hash(Handle, &hash));
            return hash;
        }

        /// <summary>Those of its scene or its recording, or of the last load. Show them to your user.</summary>
        public string[] GetWarnings()
        {
            byte* text;
            Check(Native.lunge_world_warnings(Handle, &text));
            return WhileAlive(Utf8.ReadList(text, '\n'));
        }

        /// <summary>The fixed level; or by a collider's id, its shape about its own origin, before its scale.</summary>
        public Triangle[] GetTriangles(uint collider = 0)
        {
            Triangle* items;
            nuint count;
            Check(Native.lunge_world_triangles(Handle, collider, &items, (nuint)sizeof(Triangle), &count));
            Triangle[] triangles = new Span<Triangle>(items, (int)count).ToArray();
            Axes.ConvertAll<Triangle>(triangles);
            return WhileAlive(triangles);
        }

        /// <summary>Sight, paths, hitboxes and guards: of one actor, or by default of all.</summary>
        public Span<DebugLine> GetDebugLines(ActorId actor = default)
        {
            DebugLine* items;
            nuint count;
            Check(Native.lunge_world_debug_lines(Handle, actor, &items, (nuint)sizeof(DebugLine), &count));
            return Axes.ConvertAll(Copy(lines, items, count));
        }

        /// <summary>One actor.</summary>
        /// <exception cref="LungeException">It has left the world.</exception>
        public Actor GetActor(ActorId id)
        {
            Actor actor;
            Check(Native.lunge_world_actor(Handle, id, &actor, (nuint)sizeof(Actor)));
            return Axes.Convert(actor);
        }

        /// <summary>One actor, unless it has left the world, as a corpse does after a while.</summary>
        public bool TryGetActor(ActorId id, out Actor actor)
        {
            Span<Actor> all = Actors;
            int low = 0, high = all.Length;
            while (low < high)
            {
                int middle = (low + high) / 2;
                if (all[middle].Id.Slot < id.Slot) low = middle + 1;
                else high = middle;
            }
            bool found = low < all.Length && all[low].Id == id;
            actor = found ? all[low] : default;
            return found;
        }

        /// <summary>By its name in the scene, such as "player". It is null for one that has left the world.</summary>
        public ActorId FindActor(string name)
        {
            using var text = new Utf8(name);
            ActorId actor;
            Check(Native.lunge_world_find_actor(Handle, text, &actor));
            return actor;
        }

        /// <summary>
        /// A kind that the scene defines or uses. For any other built-in kind, add [kinds.NAME] to it.
        /// </summary>
        public uint FindKind(string name)
        {
            using var text = new Utf8(name);
            uint kind;
            Check(Native.lunge_world_find_kind(Handle, text, &kind));
            return kind;
        }

        /// <summary>The name of an actor's kind.</summary>
        public Name GetKindName(uint kind)
        {
            Name name;
            Check(Native.lunge_world_kind_name(Handle, kind, &name));
            return name;
        }

        /// <summary>A built-in button, or one of yours.</summary>
        public Buttons FindButton(string name)
        {
            using var text = new Utf8(name);
            ulong button;
            Check(Native.lunge_world_find_button(Handle, text, &button));
            return (Buttons)button;
        }

        /// <summary>Whether the surface under an actor, or that of a hit or an event, has a tag.</summary>
        public bool HasTag(uint surface, Name tag)
        {
            uint has;
            Check(Native.lunge_world_has_tag(Handle, surface, tag, &has));
            return has != 0;
        }

        /// <summary>The value of one of the scene's variables.</summary>
        public double GetVariable(Name variable)
        {
            double value;
            Check(Native.lunge_world_variable(Handle, variable, &value));
            return value;
        }

        /// <summary>How many of an item an actor has.</summary>
        public int CountItem(ActorId actor, Name item)
        {
            int count;
            Check(Native.lunge_world_item_count(Handle, actor, item, &count));
            return count;
        }

        /// <summary>A copy of what one of your parts keeps for an actor.</summary>
        public TKept GetKept<TTuning, TKept>(ActorId actor, Part<TTuning, TKept> part)
            where TTuning : unmanaged where TKept : unmanaged
        {
            TKept kept = default;
            Check(Native.lunge_world_kept(Handle, actor, part.Name, &kept, (nuint)part.KeptSize));
            return kept;
        }

        /// <summary>After a call that may have changed the state, even if it failed.</summary>
        private protected void Changed(Status status)
        {
            actors.Reuse();
            animations.Reuse();
            events.Reuse();
            colliders.Reuse();
            projectiles.Reuse();
            pickups.Reuse();
            zones.Reuse();
            lines.Reuse();
            overlaps.Reuse();
            waypoints.Reuse();
            CheckCallbacks(status);
        }

        /// <summary>It is copied once a tick, so a loop may name the property as often as it likes.</summary>
        private Span<T> Read<T>(Copies<T> copies, ArrayCall call) where T : unmanaged, IMirrored
        {
            ulong id = Handle;
            if (copies.HasAny) return copies.Last;
            void* items;
            nuint count;
            Check(call(id, &items, (nuint)sizeof(T), &count));
            return Axes.ConvertAll(Copy(copies, (T*)items, count));
        }

        private Span<T> Copy<T>(Copies<T> copies, T* items, nuint count) where T : unmanaged
        {
            Span<T> copy = copies.Add(items, count);
            GC.KeepAlive(this);
            return copy;
        }
    }
}
