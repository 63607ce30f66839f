#nullable enable
using System;
using System.Globalization;
using System.Linq;
using System.Reflection;

namespace Lunge.Tests
{
    /// <summary>Runs each public method of each class whose name ends in Tests. A framework would need NuGet.</summary>
    static class Runner
    {
        /// <summary>From the repository's root. An argument keeps only the tests whose names hold it.</summary>
        static int Main(string[] arguments)
        {
            // Nothing may depend on the decimal point.
            var commas = (CultureInfo)CultureInfo.InvariantCulture.Clone();
            commas.NumberFormat.NumberDecimalSeparator = ",";
            CultureInfo.CurrentCulture = commas;

            MethodInfo[] tests = typeof(Runner).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .Where(test => arguments.All(NameOf(test).Contains)).ToArray();
            int failed = tests.Count(test => !Passes(test));
            Console.WriteLine($"{tests.Length - failed} of {tests.Length} tests passed.");
            return failed == 0 && tests.Length > 0 ? 0 : 1;
        }

        static string NameOf(MethodInfo test) => $"{test.DeclaringType.Name}.{test.Name}";

        static bool Passes(MethodInfo test)
        {
            try
            {
                test.Invoke(null, null);
                return true;
            }
            catch (TargetInvocationException thrown)
            {
                Console.WriteLine($"FAILED {NameOf(test)}: {thrown.InnerException}\n");
                return false;
            }
        }
    }
}
