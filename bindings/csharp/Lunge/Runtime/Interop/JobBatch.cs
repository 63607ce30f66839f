#nullable enable
using System;
using System.Threading;

namespace Lunge
{
    /// <summary>
    /// The jobs of one parallel loop. Each call from the host's pool takes the next, whatever its index, so every job
    /// runs once and none outlasts the loop, even if the pool throws or returns early.
    /// </summary>
    internal sealed unsafe class JobBatch
    {
        [ThreadStatic]
        private static JobBatch? spare;

        private readonly Action<int> runNext;
        private readonly Caller caller = Caller.Current;
        private delegate* unmanaged[Cdecl]<void*, nuint, void> job;
        private void* context;
        private int count;
        private int untaken;
        private int unfinished;

        private JobBatch() => runNext = _ => RunNext();

        public static void Run(Action<int, Action<int>> pool, int count, IntPtr job, void* context)
        {
            JobBatch batch = spare?.caller == Caller.Current ? spare : new JobBatch();
            spare = null;
            batch.job = (delegate* unmanaged[Cdecl]<void*, nuint, void>)job;
            batch.context = context;
            batch.count = batch.unfinished = count;
            Volatile.Write(ref batch.untaken, count);
            try
            {
                pool(count, batch.runNext);
            }
            catch (Exception exception)
            {
                batch.caller.Caught(exception);
            }
            batch.Finish();
            spare = batch;
        }

        private void Finish()
        {
            while (Volatile.Read(ref untaken) > 0) RunNext();
            var wait = default(SpinWait);
            while (Volatile.Read(ref unfinished) > 0) wait.SpinOnce();
        }

        private void RunNext()
        {
            int left = Interlocked.Decrement(ref untaken);
            if (left < 0) return;
            Caller own = Caller.Current;
            Caller.Current = caller;
            job(context, (nuint)(count - 1 - left));
            Caller.Current = own;
            Interlocked.Decrement(ref unfinished);
        }
    }
}
