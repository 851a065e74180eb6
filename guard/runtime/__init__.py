"""What a long-running process needs: periodic jobs, worker threads, and what its log may say."""
