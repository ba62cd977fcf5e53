"""HTTP and the socket: who is asking, within what limits, and in what shape they are answered."""
