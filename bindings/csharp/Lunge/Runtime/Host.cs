#nullable enable
using System;

namespace Lunge
{
    /// <summary>What your engine lends to Lunge. All of it is optional.</summary>
    public sealed class Host
    {
        /// <summary>
        /// In place of the disk, for scenes and all that they name: the bytes at a path, or null if there is no such
        /// file.
        /// </summary>
        public Func<string, byte[]?>? ReadFile { get; set; }

        /// <summary>
        /// Calls a job so many times, on any threads, as <c>(count, job) => Parallel.For(0, count, job)</c> does. It is
        /// for baking, ticks and the check, and changes no result. Your hooks then run on those threads too.
        /// </summary>
        public Action<int, Action<int>>? ParallelFor { get; set; }

        /// <summary>How many of those jobs can run at once: up to 1,024.</summary>
        public int Threads { get; set; } = Environment.ProcessorCount;
    }
}
