package main

import (
	"context"
	"time"

	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"
	clocktesting "k8s.io/utils/clock/testing"
)

// How long a waiting worker gets to wake before it counts as having found nothing.
const wakingTime = 500 * time.Millisecond

// notingLimiter keeps the last delay, which AddRateLimited does not return.
type notingLimiter struct {
	workqueue.TypedRateLimiter[string]
	last time.Duration
}

func (l *notingLimiter) When(key string) time.Duration {
	l.last = l.TypedRateLimiter.When(key)
	return l.last
}

// watchedClock tells when the queue's goroutine has dealt with what is due, and goes back to sleep.
type watchedClock struct {
	*clocktesting.FakeClock
	asleep chan struct{}
}

func (c watchedClock) NewTimer(d time.Duration) clock.Timer {
	timer := c.FakeClock.NewTimer(d)
	select {
	case c.asleep <- struct{}{}:
	default:
	}
	return timer
}

func startQueue(ctx context.Context) running {
	limiter := &notingLimiter{TypedRateLimiter: workqueue.DefaultTypedControllerRateLimiter[string]()}
	fake := watchedClock{clocktesting.NewFakeClock(time.Now()), make(chan struct{}, 1)}
	queue := workqueue.NewTypedRateLimitingQueueWithConfig(limiter, workqueue.TypedRateLimitingQueueConfig[string]{Clock: fake})
	context.AfterFunc(ctx, queue.ShutDown)
	// A key that never falls due wakes that goroutine. Its first rounds may have begun before the clock moved.
	settle := func() {
		for round := 0; round < 4 && !queue.ShuttingDown(); round++ {
			queue.AddAfter("never", 10_000*time.Hour)
			<-fake.asleep
		}
	}
	taken, isWaiting := make(chan string, 1), false
	get := func() string {
		if !isWaiting {
			go func() {
				key, shutdown := queue.Get()
				if shutdown {
					key = "shutdown"
				}
				taken <- key
			}()
		}
		select {
		case key := <-taken:
			isWaiting = false
			return key
		case <-time.After(wakingTime):
			isWaiting = true
			return "nothing"
		}
	}
	return func(m message) fields {
		duration := time.Duration(m.Milliseconds) * time.Millisecond
		switch m.Ask {
		case "get":
			return fields{"result": get()}
		case "retry":
			queue.AddRateLimited(m.Key)
			return fields{"result": limiter.last.Milliseconds()}
		case "add":
			queue.Add(m.Key)
		case "add-after":
			queue.AddAfter(m.Key, duration)
		case "done":
			queue.Done(m.Key)
		case "forget":
			queue.Forget(m.Key)
		case "shut-down":
			queue.ShutDown()
		case "wait":
			settle()
			fake.Step(duration)
			settle()
		}
		return fields{}
	}
}
