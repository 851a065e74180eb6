"""Breaks a running guard on purpose, and checks afterwards that nothing was lost: python -m benchmarks.faults"""
