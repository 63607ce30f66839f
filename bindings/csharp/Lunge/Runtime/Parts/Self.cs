#nullable enable
using System;
using System.Numerics;

namespace Lunge
{
    /// <summary>
    /// The actor that a hook is running for, and all that the hook may do. A hook changes only its own actor, and sends
    /// effects to the rest. Neither this nor a span that it gives outlasts the hook.
    /// </summary>
    public readonly unsafe ref struct Self
    {
        [ThreadStatic]
        private static Copies<ActorId>? overlaps;

        internal Self(RawCall* call, Axes axes)
        {
            Call = call;
            Axes = axes;
        }

        /// <summary>Those of the setup that the part was added to.</summary>
        public Axes Axes { get; }

        /// <summary>Seconds in this tick, on the actor's own clock.</summary>
        public float DeltaTime => Call->Dt;

        /// <summary>The actor, as it now is.</summary>
        public Actor Actor
        {
            get
            {
                Actor actor;
                Check(Native.lunge_self_actor(Call->Self, &actor, (nuint)sizeof(Actor)));
                return Axes.Convert(actor);
            }
        }

        /// <summary>What it wants to do.</summary>
        public Intent Intent
        {
            get
            {
                Intent intent;
                Check(Native.lunge_self_intent(Call->Self, &intent, (nuint)sizeof(Intent)));
                return Axes.Convert(intent);
            }
        }

        /// <summary>The foe that its sight now sees, or nobody.</summary>
        public ActorId Target
        {
            get
            {
                ActorId target;
                Check(Native.lunge_self_target(Call->Self, &target));
                return target;
            }
        }

        internal RawCall* Call { get; }

        /// <summary>Whether any of these buttons went down in this tick.</summary>
        public bool Pressed(Buttons buttons) => (Intent.Pressed & buttons) != 0;

        /// <summary>Whether any of these buttons is down.</summary>
        public bool Held(Buttons buttons) => (Intent.Held & buttons) != 0;

        /// <summary>
        /// Another actor, as it was before this phase. If it is not alive, all is zeros. It has no user id, ground,
        /// stamina or energy.
        /// </summary>
        public Actor GetOther(ActorId id)
        {
            Actor actor;
            Check(Native.lunge_self_other(Call->Self, id, &actor, (nuint)sizeof(Actor)));
            return Axes.Convert(actor);
        }

        /// <summary>
        /// A raycast or a sweep, which passes through this actor. It returns whether it met anything.
        /// </summary>
        public bool Cast(in Cast cast, out Hit hit)
        {
            RawQuery query = cast.ToQuery(Axes);
            Hit raw;
            Check(Native.lunge_self_cast(Call->Self, &query, (nuint)sizeof(RawQuery), &raw, (nuint)sizeof(Hit)));
            hit = Axes.Convert(raw);
            return hit.Blocked;
        }

        /// <summary>The other living actors that touch a sphere: all of them, or those that a team can hurt.</summary>
        public Span<ActorId> OverlapSphere(Vector3 center, float radius, Name hurtBy = default) =>
            Overlap(Lunge.Cast.Region(center, center, radius, hurtBy).ToQuery(Axes));

        /// <summary>The other living actors that touch a box: all of them, or those that a team can hurt.</summary>
        public Span<ActorId> OverlapBox(Vector3 min, Vector3 max, Name hurtBy = default) =>
            Overlap(Lunge.Cast.Region(min, max, 0, hurtBy).ToQuery(Axes));

        /// <summary>Whether its body touches a zone with this name or tag.</summary>
        public bool IsInZone(Name zone)
        {
            uint isIn;
            Check(Native.lunge_self_in_zone(Call->Self, zone, &isIn));
            return isIn != 0;
        }

        /// <summary>From 0 up to 1, from the actor's own stream, which rewinds.</summary>
        public float NextRandom()
        {
            float value;
            Check(Native.lunge_self_random(Call->Self, &value));
            return value;
        }

        /// <summary>Sets its velocity. A movement state has no gravity but what it adds.</summary>
        public void SetVelocity(Vector3 velocity) =>
            Check(Native.lunge_self_set_velocity(Call->Self, Axes.Convert(velocity)));

        /// <summary>In metres a second squared, through this tick. Such arcs are exact at any tick rate.</summary>
        public void Accelerate(Vector3 acceleration) =>
            Check(Native.lunge_self_accelerate(Call->Self, Axes.Convert(acceleration)));

        /// <summary>Turns its body.</summary>
        public void SetYaw(float yaw) => Check(Native.lunge_self_set_yaw(Call->Self, Axes.ConvertYaw(yaw)));

        /// <summary>For a brain state: works the stick, the look and the buttons.</summary>
        public void SetIntent(in Intent intent)
        {
            Intent raw = Axes.Convert(intent);
            Check(Native.lunge_self_set_intent(Call->Self, &raw, (nuint)sizeof(Intent)));
        }

        /// <summary>
        /// For a brain state of a kind with a brain: follows a path, at a share of full speed. It returns whether there
        /// is still somewhere nearer to go.
        /// </summary>
        public bool GoTo(Vector3 goal, float pace = 1)
        {
            uint going;
            Check(Native.lunge_self_go_to(Call->Self, Axes.Convert(goal), pace, &going));
            return going != 0;
        }

        /// <summary>For a brain state: looks at a point.</summary>
        public void AimAt(Vector3 point) => Check(Native.lunge_self_aim_at(Call->Self, Axes.Convert(point)));

        /// <summary>In <c>Enter</c> and <c>Update</c>: how far the state has got, from 0 to 1, for animation.</summary>
        public void SetProgress(float progress) => Call->Progress = progress;

        /// <summary>In <c>Enter</c> and <c>Update</c>: while it holds, only death and a stun end the state.</summary>
        public void SetHolds(bool holds) => Call->Holds = holds ? 1u : 0u;

        /// <summary>Raises an event about this actor, for the host and for <c>Hear</c> hooks.</summary>
        public void Emit(Name type, float amount = 0) => Check(Native.lunge_self_emit(Call->Self, type, amount));

        /// <summary>Does something to any actor, or to the world.</summary>
        public void Send(in Effect effect)
        {
            Effect raw = Axes.Convert(effect);
            Check(Native.lunge_self_send(Call->Self, &raw, (nuint)sizeof(Effect)));
        }

        internal static void BeginHook() => overlaps?.Reuse();

        private static void Check(Status status) => LungeException.ThrowUnlessOk(status);

        private Span<ActorId> Overlap(RawQuery query)
        {
            ActorId* items;
            nuint count;
            Check(Native.lunge_self_overlap(Call->Self, &query, (nuint)sizeof(RawQuery), &items, &count));
            return (overlaps ??= new Copies<ActorId>()).Add(items, count);
        }
    }
}
