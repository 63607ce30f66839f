#nullable enable
using System;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Lunge.Tests
{
    static class Expect
    {
        public static void That(bool holds, string what = "", [CallerLineNumber] int line = 0)
        {
            if (!holds) throw new InvalidOperationException($"Line {line}: {what}");
        }

        public static void Equal<T>(T expected, T actual, [CallerLineNumber] int line = 0) =>
            That(Equals(expected, actual), $"expected {expected}, and got {actual}", line);

        public static void Near(float expected, float actual, float within = 0.01f, [CallerLineNumber] int line = 0) =>
            That(Math.Abs(expected - actual) <= within, $"expected {expected}, and got {actual}", line);

        public static void Near(Vector3 expected, Vector3 actual, float within = 0.01f,
            [CallerLineNumber] int line = 0) =>
            That(Vector3.Distance(expected, actual) <= within, $"expected {expected}, and got {actual}", line);

        public static T Throws<T>(Action action, string saying = "", [CallerLineNumber] int line = 0)
            where T : Exception
        {
            try
            {
                action();
            }
            catch (T thrown)
            {
                That(thrown.Message.Contains(saying), $"expected \"{saying}\" in: {thrown.Message}", line);
                return thrown;
            }
            throw new InvalidOperationException($"Line {line}: expected a {typeof(T).Name}");
        }

        /// <summary>A property, for each of so many fixed seeds.</summary>
        public static void ForSeeds(int count, Action<Random> property)
        {
            for (int seed = 1; seed <= count; seed++)
            {
                try
                {
                    property(new Random(seed));
                }
                catch (Exception failure)
                {
                    throw new InvalidOperationException($"With the seed {seed}", failure);
                }
            }
        }
    }
}
