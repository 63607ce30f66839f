#nullable enable
using System;

namespace Lunge
{
    /// <summary>
    /// Copies of the library's arrays, so that no span points at memory that the library may free. Each copy stays as
    /// it is until <see cref="Reuse"/>, so queries can be nested.
    /// </summary>
    internal sealed unsafe class Copies<T> where T : unmanaged
    {
        // For a world that is queried and never stepped.
        private const int MostSpareItems = 1 << 16;

        private T[] items = Array.Empty<T>();
        private int used;
        private int lastStart = -1;

        public bool HasAny => lastStart >= 0;

        public Span<T> Last => new Span<T>(items, lastStart, used - lastStart);

        public Span<T> Add(T* source, nuint count)
        {
            int length = checked((int)count);
            if (length > items.Length - used)
            {
                // Earlier spans keep the old array alive.
                items = new T[Math.Max(2 * length, Math.Min(2 * items.Length, MostSpareItems))];
                used = 0;
            }
            lastStart = used;
            used += length;
            long bytes = (long)length * sizeof(T);
            fixed (T* first = items) Buffer.MemoryCopy(source, first + lastStart, bytes, bytes);
            return Last;
        }

        public void Reuse() => (used, lastStart) = (0, -1);
    }
}
