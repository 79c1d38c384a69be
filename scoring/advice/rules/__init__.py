"""The rows of the referral policy, a file for each part of the clinical path."""
