using System.Numerics;
using Lunge;

// An enemy that is hit runs from where the hit came.
sealed class Flee : State<Flee.Tuning, Flee.Kept, Nothing>
{
    public struct Tuning { [Tune(0, 60, "s", "How long it runs after a hit.")] public float Time; }

    public struct Kept
    {
        public Vector3 Danger;
        public float Fear;
    }

    // Attacking has the priority 400.
    public Flee() : base("flee", Machine.Brain, priority: 500, new Tuning { Time = 3 }) { }

    protected override void Receive(Self self, in Tuning tuning, ref Kept kept, in Effect effect)
    {
        if (effect.Type == EffectType.Damage) kept = new Kept { Danger = effect.Position, Fear = tuning.Time };
    }

    protected override bool Wants(Self self, in Tuning tuning, in Kept kept) => kept.Fear > 0;

    protected override bool Update(Self self, in Tuning tuning, ref Kept kept, ref Nothing active)
    {
        Vector3 here = self.Actor.Position;
        Vector3 away = (here - kept.Danger) * new Vector3(1, 0, 1);
        if (away != Vector3.Zero) self.GoTo(here + Vector3.Normalize(away) * 10);
        kept.Fear -= self.DeltaTime;
        return kept.Fear > 0;
    }
}
