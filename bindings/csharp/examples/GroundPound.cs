using System;
using System.Numerics;
using Lunge;

// In the air, a button hangs for a moment and then slams down, hurting whoever is near.
sealed class GroundPound : State<GroundPound.Tuning, GroundPound.Kept, GroundPound.Active>
{
    public struct Tuning
    {
        [Tune(1, 1000, "m/s", "Downward speed of the dive.")] public float DiveSpeed;
        public float Radius, Damage, Cooldown;
    }

    public struct Kept { public float Cooldown; }
    public struct Active { public float Elapsed; }

    readonly Buttons button;

    // Jumping has the priority 100.
    public GroundPound(Buttons button) : base("ground_pound", Machine.Movement, priority: 200,
        new Tuning { DiveSpeed = 25, Radius = 3, Damage = 20, Cooldown = 1 }) => this.button = button;

    protected override void Tick(Self self, in Tuning tuning, ref Kept kept) =>
        kept.Cooldown = Math.Max(0, kept.Cooldown - self.DeltaTime);

    protected override bool Wants(Self self, in Tuning tuning, in Kept kept) =>
        self.Pressed(button) && !self.Actor.Grounded && kept.Cooldown == 0;

    protected override bool Update(Self self, in Tuning tuning, ref Kept kept, ref Active active)
    {
        Actor actor = self.Actor;
        if (!actor.Grounded)
        {
            active.Elapsed += self.DeltaTime;
            self.SetVelocity(new Vector3(0, active.Elapsed < 0.15f ? 0 : -tuning.DiveSpeed, 0));
            return true;
        }
        foreach (ActorId victim in self.OverlapSphere(actor.Position, tuning.Radius, hurtBy: actor.Team))
            self.Send(Effect.Damage(victim, tuning.Damage, from: actor.Position));
        self.Emit("pounded", tuning.Radius);
        kept.Cooldown = tuning.Cooldown;
        return false;
    }
}
