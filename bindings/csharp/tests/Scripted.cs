#nullable enable

namespace Lunge.Tests
{
    /// <summary>A part whose tick is whatever a test says.</summary>
    sealed class Scripted : Part<Nothing, Nothing>
    {
        public Scripted(string name = "scripted") : base(name) { }

        public delegate void Script(Self self);

        public Script OnTick { get; set; } = _ => { };

        public World Start(string more = "") => Games.Start(
            Games.Floor + "player = { kind = 'scout', at = [0, 0, 0], scripted = {} }\n" + more,
            setup => setup.AddPart(this));

        protected override void Tick(Self self, in Nothing tuning, ref Nothing kept) => OnTick(self);
    }
}
