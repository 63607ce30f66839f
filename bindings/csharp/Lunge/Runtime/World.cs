#nullable enable
using System;
using System.Numerics;

namespace Lunge
{
    /// <summary>
    /// A game in play. Give it inputs, step it, and read what happened. Each span that it gives is a copy, which stays
    /// as it is until the world next steps, loads or is restored; its memory is then used again, but never freed under
    /// you.
    /// </summary>
    public unsafe partial class World : NativeObject
    {
        /// <summary>The user id of nobody. Every other number is yours.</summary>
        public const ulong NoUser = Native.NoUser;

        /// <summary>The world as its scene begins. With a seed of 0, it has the scene's.</summary>
        public World(Scene scene, ulong seed = 0) : this(scene.Axes)
        {
            ulong id = 0;
            Status status = Native.lunge_world_create(scene.Handle, seed, &id);
            Handle = id;
            CheckCallbacks(status);
            GC.KeepAlive(scene);
        }

        private protected World(Axes axes) => Axes = axes;

        /// <summary>Those of its setup.</summary>
        public Axes Axes { get; }

        /// <summary>
        /// Says what an actor wants to do, from the next step until you say otherwise. Call it once a frame: if there
        /// are several before a step, no press is lost.
        /// </summary>
        public void Control(ActorId actor, in Intent intent)
        {
            Intent raw = Axes.Convert(intent);
            Check(Native.lunge_world_control(Handle, actor, &raw, (nuint)sizeof(Intent)));
        }

        /// <summary>Adds an actor as the next tick ends, with an event that has its id and its user id.</summary>
        /// <param name="kind">From <see cref="FindKind"/>.</param>
        /// <param name="position">The middle of its soles.</param>
        /// <param name="yaw">The way that it faces.</param>
        /// <param name="user">Your own id for it.</param>
        /// <param name="player">Any player wins at a goal, and the death of the last one loses.</param>
        /// <param name="health">0 is its maximum.</param>
        /// <param name="timeScale">Of its own clock, from 0 to 10.</param>
        public void Spawn(uint kind, Vector3 position, float yaw = 0, ulong user = NoUser, bool player = false,
            float health = 0, float timeScale = 1)
        {
            RawSpawn spawn;
            Check(Native.lunge_spawn_defaults(&spawn, (nuint)sizeof(RawSpawn)));
            (spawn.Kind, spawn.Position, spawn.Yaw, spawn.User) = (kind, position, yaw, user);
            (spawn.Player, spawn.Health, spawn.TimeScale) = (player ? 1u : 0u, health, timeScale);
            spawn = Axes.Convert(spawn);
            Check(Native.lunge_world_spawn(Handle, &spawn, (nuint)sizeof(RawSpawn)));
        }

        /// <summary>Removes an actor as the next tick ends.</summary>
        public void Remove(ActorId actor) => Check(Native.lunge_world_remove(Handle, actor));

        /// <summary>At the next step, adds a solid that carries, pushes and crushes actors; or moves it.</summary>
        /// <param name="user">Your own id for it.</param>
        /// <param name="position">Of its origin.</param>
        /// <param name="rotation">The default is none.</param>
        /// <param name="scale">Each from 0.001 to 100,000. The default is 1.</param>
        /// <param name="shape">From <see cref="Setup.AddShape"/>. The default is a cube 1 m wide.</param>
        /// <param name="teleport">It appears there, carrying nobody and striking nothing on the way.</param>
        public void SetCollider(ulong user, Vector3 position, Quaternion? rotation = null, Vector3? scale = null,
            uint? shape = null, bool teleport = false)
        {
            RawColliderDef collider;
            Check(Native.lunge_collider_defaults(&collider, (nuint)sizeof(RawColliderDef)));
            (collider.User, collider.Position, collider.Teleport) = (user, position, teleport ? 1u : 0u);
            collider.Rotation = rotation ?? collider.Rotation;
            collider.Scale = scale ?? collider.Scale;
            collider.Shape = shape ?? collider.Shape;
            collider = Axes.Convert(collider);
            Check(Native.lunge_world_set_collider(Handle, &collider, (nuint)sizeof(RawColliderDef)));
        }

        /// <summary>Removes a collider of yours at the next step.</summary>
        public void RemoveCollider(ulong user) => Check(Native.lunge_world_remove_collider(Handle, user));

        /// <summary>Does something to an actor, or to the world, in the next step.</summary>
        public void Send(in Effect effect)
        {
            Effect raw = Axes.Convert(effect);
            Check(Native.lunge_world_send(Handle, &raw, (nuint)sizeof(Effect)));
        }

        /// <summary>Runs one tick. A scene's scripted input plays the actors that you gave no intent for it.</summary>
        /// <exception cref="LungeException">A hook threw, or a replay went astray. The tick has still run.</exception>
        public void Step() => Changed(Native.lunge_world_step(Handle));

        /// <summary>For your tests: steps the world and a copy of it.</summary>
        /// <exception cref="LungeException">They differ, so a part keeps state outside its data.</exception>
        public void StepTwice() => Changed(Native.lunge_world_step_twice(Handle));

        private protected sealed override Status Destroy(ulong id) => Native.lunge_world_destroy(id);
    }
}
