#nullable enable
using System;

namespace Lunge
{
    /// <summary>Turns your frames, of any length, into ticks of one length.</summary>
    public sealed class FixedStep
    {
        /// <summary>A longer frame counts as this many seconds, so that a stall does not cause a rush.</summary>
        public const double LongestFrame = 0.25;

        private readonly uint tickRate;
        private double owedTicks;

        /// <summary>A clock at a world's tick rate.</summary>
        public FixedStep(World world) => tickRate = world.Info.TickRate;

        /// <summary>
        /// How far this frame lies from the last tick but one (0) to the last (1). Draw things there.
        /// </summary>
        public float Blend => (float)Math.Min(owedTicks, 1);

        /// <summary>Call it once a frame, with the frame's length.</summary>
        public void Advance(double seconds)
        {
            if (seconds > 0) owedTicks += Math.Min(seconds, LongestFrame) * tickRate;
        }

        /// <summary>Whether another tick is due, which then counts as run.</summary>
        public bool NextTick()
        {
            if (owedTicks < 1) return false;
            owedTicks -= 1;
            return true;
        }
    }
}
