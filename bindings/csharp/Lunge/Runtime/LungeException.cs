#nullable enable
using System;

namespace Lunge
{
    /// <summary>
    /// The library refused a call, and the message says why. If your own code threw inside the call, as in a hook, that
    /// is the inner exception, with its stack.
    /// </summary>
    public sealed class LungeException : Exception
    {
        internal LungeException(Status status, string message, Exception? inner = null) : base(message, inner) =>
            Status = status;

        /// <summary>What sort of failure it was.</summary>
        public Status Status { get; }

        internal static unsafe LungeException Last(Status status, Exception? inner = null) =>
            new LungeException(status, Utf8.Read(Native.lunge_error()), inner);

        internal static void ThrowUnlessOk(Status status)
        {
            if (status != Status.Ok) throw Last(status);
        }
    }
}
