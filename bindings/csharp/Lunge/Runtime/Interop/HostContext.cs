#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Lunge
{
    /// <summary>The library's way to a <see cref="Host"/>, as that was when the setup was made.</summary>
    internal sealed unsafe class HostContext : Context
    {
        private static readonly RawReadFile Reader = ReadFile;
        private static readonly RawParallelFor Runner = ParallelFor;

        private readonly Func<string, byte[]?>? readFile;
        private readonly Action<int, Action<int>>? parallelFor;
        private GCHandle lastFile;

        private HostContext(Host host) => (readFile, parallelFor) = (host.ReadFile, host.ParallelFor);

        public static RawHost Describe(Host host) => new RawHost
        {
            Threads = host.ParallelFor == null ? 0 : (uint)host.Threads,
            ReadFile = host.ReadFile == null ? default : Marshal.GetFunctionPointerForDelegate(Reader),
            ParallelFor = host.ParallelFor == null ? default : Marshal.GetFunctionPointerForDelegate(Runner),
            Release = ReleasePointer,
            Context = new HostContext(host).Lend(),
        };

        protected override void Released() => Unpin();

        private void Unpin()
        {
            if (lastFile.IsAllocated) lastFile.Free();
        }

        [MonoPInvokeCallback(typeof(RawReadFile))]
        private static uint ReadFile(void* context, byte* path, void** bytes, nuint* length)
        {
            try
            {
                var host = (HostContext)At(context);
                byte[]? file = host.readFile!(Utf8.Read(path));
                if (file == null) return 0;
                host.Unpin();
                host.lastFile = GCHandle.Alloc(file, GCHandleType.Pinned);
                *bytes = (void*)host.lastFile.AddrOfPinnedObject();
                *length = (nuint)file.Length;
                return 1;
            }
            catch (Exception exception)
            {
                Caller.Current.Caught(exception);
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(RawParallelFor))]
        private static void ParallelFor(void* context, nuint count, IntPtr job, void* jobContext) =>
            JobBatch.Run(((HostContext)At(context)).parallelFor!, (int)count, job, jobContext);
    }
}
