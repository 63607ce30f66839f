#nullable enable
using System;
using System.Linq;
using System.Threading;

namespace Lunge
{
    /// <summary>
    /// Carries an exception round the library's frames, from a callback to the thread that called in.
    /// </summary>
    internal sealed class Caller
    {
        [ThreadStatic]
        private static Caller? current;

        private Exception? first;

        /// <summary>While a thread runs a job, it is that of the thread that the job is for.</summary>
        public static Caller Current
        {
            get => current ??= new Caller();
            set => current = value;
        }

        public void Caught(Exception exception) => Interlocked.CompareExchange(ref first, exception, null);

        public void ThrowUnlessOk(Status status)
        {
            Exception? inner = Interlocked.Exchange(ref first, null);
            if (status != Status.Ok) throw LungeException.Last(status, inner);
            if (inner != null) throw new LungeException(Status.HookFailed, "The host threw: " + inner.Message, inner);
        }
    }
}
