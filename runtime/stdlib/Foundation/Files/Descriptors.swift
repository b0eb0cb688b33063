/// Like all of Foundation's descriptors, it is not passed on to other programs.
func _openFile(_ path: String, _ flags: Int32) throws -> Int32 {
  let closesOnExec: Int32 = 0o2000000
  let descriptor = open(path, flags | closesOnExec, 0o666)
  if descriptor < 0 { throw flags == O_RDONLY ? CocoaError(reading: path) : CocoaError(writing: path) }
  return descriptor
}

/// Empty at the end of the file.
func _readOnce(_ descriptor: Int32, limit: Int, path: String? = nil) throws -> [UInt8] {
  try [UInt8](unsafeUninitializedCapacity: limit) {
    (buffer: inout UnsafeMutableBufferPointer<UInt8>, count: inout Int) in
    var received = 0
    repeat { received = read(descriptor, buffer.baseAddress, limit) } while received < 0 && errno == EINTR
    if received < 0 { throw CocoaError(reading: path) }
    count = received
  }
}

/// Reads up to the limit or the end. A file of the expected size is read straight into its place.
func _read(_ descriptor: Int32, limit: Int = .max, expected: Int = 0, path: String? = nil) throws -> [UInt8] {
  var bytes = [UInt8]()
  while bytes.count < limit {
    let more = try _readOnce(descriptor, limit: min(limit - bytes.count, max(expected - bytes.count, 65536)), path: path)
    if more.isEmpty { break }
    if bytes.isEmpty { bytes = more } else { bytes += more }
  }
  return bytes
}

func _write(_ data: Data, to descriptor: Int32, path: String? = nil) throws {
  try data.withUnsafeBytes { (bytes: UnsafeRawBufferPointer) in
    var done = 0
    while done < bytes.count {
      let written = write(descriptor, bytes.baseAddress! + done, bytes.count - done)
      if written >= 0 { done += written } else if errno != EINTR { throw CocoaError(writing: path) }
    }
  }
}

func _close(_ descriptor: Int32, path: String? = nil) throws {
  if close(descriptor) != 0 { throw CocoaError(writing: path) }
}
