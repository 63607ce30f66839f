#nullable enable
using System;
using System.Numerics;

namespace Lunge
{
    public partial struct Effect
    {
        private unsafe Effect(EffectType sort, ActorId to = default, Name about = default)
        {
            Effect defaults;
            LungeException.ThrowUnlessOk(Native.lunge_effect_defaults(&defaults, (nuint)sizeof(Effect)));
            this = defaults;
            (type, target, name) = (sort, to, about);
        }

        /// <summary>A hit that comes from a point, perhaps with a knock and a type of damage, such as "fire".</summary>
        public static Effect Damage(ActorId target, float amount, Vector3 from, Vector3 knock = default,
            Name type = default) =>
            new Effect(EffectType.Damage, target, type) { amount = amount, position = from, velocity = knock };

        /// <summary>Kills an actor, whatever its health.</summary>
        public static Effect Kill(ActorId target) => new Effect(EffectType.Kill, target);

        /// <summary>Puts an actor's feet somewhere else.</summary>
        public static Effect Teleport(ActorId target, Vector3 position, float yaw, Vector3 velocity = default) =>
            new Effect(EffectType.Teleport, target) { position = position, yaw = yaw, velocity = velocity };

        /// <summary>Stuns an actor.</summary>
        public static Effect Stun(ActorId target, float seconds) =>
            new Effect(EffectType.Stun, target) { seconds = seconds };

        /// <summary>Adds to an actor's velocity.</summary>
        public static Effect Impulse(ActorId target, Vector3 velocity) =>
            new Effect(EffectType.Impulse, target) { velocity = velocity };

        /// <summary>Sets health. It is not a hit, so armour does not count.</summary>
        public static Effect SetHealth(ActorId target, float value) =>
            new Effect(EffectType.SetHealth, target) { amount = value };

        /// <summary>Sets stamina.</summary>
        public static Effect SetStamina(ActorId target, float value) =>
            new Effect(EffectType.SetStamina, target) { amount = value };

        /// <summary>Sets energy.</summary>
        public static Effect SetEnergy(ActorId target, float value) =>
            new Effect(EffectType.SetEnergy, target) { amount = value };

        /// <summary>Makes one number of an actor's tuning (its value + add) * scale for a time.</summary>
        /// <param name="target">The actor.</param>
        /// <param name="source">
        /// It replaces a modifier with the same source and number, and stacks with any other.
        /// </param>
        /// <param name="number">Such as "move.speed".</param>
        /// <param name="add">Added first.</param>
        /// <param name="scale">Multiplied by after that.</param>
        /// <param name="seconds">By default it lasts. 0 removes it.</param>
        public static Effect Modify(ActorId target, Name source, Name number, float add = 0, float scale = 1,
            float seconds = float.PositiveInfinity) =>
            new Effect(EffectType.Modify, target, number)
            {
                source = source,
                amount = add,
                scale = scale,
                seconds = seconds,
            };

        /// <summary>Gives some of an item.</summary>
        public static Effect GiveItem(ActorId target, Name item, int count = 1) =>
            new Effect(EffectType.GiveItem, target, item) { amount = count };

        /// <summary>Switches to a weapon.</summary>
        public static Effect TakeInHand(ActorId target, Name weapon) =>
            new Effect(EffectType.TakeInHand, target, weapon);

        /// <summary>Inflicts one of the scene's statuses.</summary>
        public static Effect Inflict(ActorId target, Name status) => new Effect(EffectType.Inflict, target, status);

        /// <summary>For the <c>Receive</c> hooks of your own parts.</summary>
        public static Effect Message(ActorId target, Name name, float amount = 0, Vector3 position = default,
            Vector3 velocity = default) =>
            new Effect(EffectType.Message, target, name) { amount = amount, position = position, velocity = velocity };

        /// <summary>Sets the speed of an actor's clock, or by default of the world's.</summary>
        public static Effect TimeScale(float scale, ActorId target = default) =>
            new Effect(EffectType.TimeScale, target) { scale = scale };

        /// <summary>Stops an actor's clock for a moment, or by default the world's.</summary>
        public static Effect HitStop(float seconds, ActorId target = default) =>
            new Effect(EffectType.HitStop, target) { seconds = seconds };

        /// <summary>Opens a door.</summary>
        public static Effect OpenDoor(Name door) => new Effect(EffectType.OpenDoor, about: door);

        /// <summary>Closes a door.</summary>
        public static Effect CloseDoor(Name door) => new Effect(EffectType.CloseDoor, about: door);

        /// <summary>Starts the moving platforms and spawners that have a name.</summary>
        public static Effect Start(Name name) => new Effect(EffectType.Start, about: name);

        /// <summary>Stops the moving platforms and spawners that have a name.</summary>
        public static Effect Stop(Name name) => new Effect(EffectType.Stop, about: name);

        /// <summary>Sets one of the scene's variables.</summary>
        public static Effect SetVariable(Name variable, float value) =>
            new Effect(EffectType.SetVariable, about: variable) { amount = value };

        /// <summary>Adds to one of the scene's variables.</summary>
        public static Effect AddVariable(Name variable, float amount) =>
            new Effect(EffectType.AddVariable, about: variable) { amount = amount };

        /// <summary>Drops some of an item, or by default of health, for a player to collect.</summary>
        public static Effect Pickup(Vector3 position, float amount, Name item = default, Vector3 velocity = default) =>
            new Effect(EffectType.Pickup, about: item) { amount = amount, position = position, velocity = velocity };

        /// <summary>The same effect, as the doing of an actor. A hook's own actor is credited without this.</summary>
        public readonly Effect CreditedTo(ActorId actor)
        {
            Effect credited = this;
            credited.by = actor;
            return credited;
        }
    }
}
