"""What every page rests on: form layout, headers, rate limits, logs and outage pages."""
