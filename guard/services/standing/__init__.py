"""The firm's and the clients' standing instructions: who keeps them, and the exceptions to them."""
