package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
	"k8s.io/client-go/tools/remotecommand"
	"k8s.io/client-go/util/exec"
)

type call struct {
	scope
	Verb, Name, Subresource, Path, PatchType, Continue        string
	ResourceVersion, FieldManager, Container, Input, Identity string
	Body                                                      json.RawMessage
	Labels                                                    map[string]string
	Command                                                   []string
	Limit                                                     int64
	Replicas                                                  int32
	DryRun, Follow                                            bool
	Force                                                     *bool
	PropagationPolicy                                         *metav1.DeletionPropagation
	GracePeriodSeconds, TailLines                             *int64
}

type library struct {
	config  *rest.Config
	typed   *kubernetes.Clientset
	dynamic *dynamic.DynamicClient
}

func failure(err error) fields {
	answer := fields{"error": err.Error()}
	if refusal := apierrors.APIStatus(nil); errors.As(err, &refusal) {
		status, paths := refusal.Status(), []string{}
		if status.Details != nil {
			for _, cause := range status.Details.Causes {
				paths = append(paths, cause.Field)
			}
		}
		answer["code"], answer["reason"], answer["fields"] = status.Code, status.Reason, paths
	}
	return answer
}

func startLibrary(ctx context.Context, config *rest.Config, _ task) (running, error) {
	typed, err := kubernetes.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	l := library{config, typed, dynamic.NewForConfigOrDie(config)}
	return func(m message) fields {
		answer, err := l.perform(ctx, m.call)
		if err != nil {
			return failure(err)
		}
		return answer
	}, nil
}

func (l library) perform(ctx context.Context, c call) (fields, error) {
	switch c.Verb {
	case "request":
		body, err := l.typed.RESTClient().Get().AbsPath(c.Path).DoRaw(ctx)
		return fields{"text": string(body)}, err
	case "scale":
		deployments := l.typed.AppsV1().Deployments(c.Namespace)
		scale, err := deployments.GetScale(ctx, c.Name, metav1.GetOptions{})
		if err == nil {
			// Without a version, the controller's writes to the status cannot get in the way.
			scale.Spec.Replicas, scale.ResourceVersion = c.Replicas, ""
			_, err = deployments.UpdateScale(ctx, c.Name, scale, metav1.UpdateOptions{})
		}
		return fields{}, err
	case "logs":
		options := corev1.PodLogOptions{Container: c.Container, TailLines: c.TailLines, Follow: c.Follow}
		stream, err := l.typed.CoreV1().Pods(c.Namespace).GetLogs(c.Name, &options).Stream(ctx)
		if err != nil {
			return nil, err
		}
		defer stream.Close()
		text, err := io.ReadAll(stream)
		return fields{"text": string(text)}, err
	case "exec":
		return l.exec(ctx, c)
	case "campaign":
		go l.campaign(ctx, c)
		return fields{}, nil
	}
	return l.performOnKind(ctx, c)
}

func (l library) exec(ctx context.Context, c call) (fields, error) {
	options := corev1.PodExecOptions{Container: c.Container, Command: c.Command, Stdin: c.Input != "", Stdout: true, Stderr: true}
	request := l.typed.CoreV1().RESTClient().Get().Namespace(c.Namespace).Resource("pods").Name(c.Name).
		SubResource("exec").VersionedParams(&options, scheme.ParameterCodec)
	executor, err := remotecommand.NewWebSocketExecutor(l.config, "GET", request.URL().String())
	if err != nil {
		return nil, err
	}
	var stdout, stderr strings.Builder
	streams := remotecommand.StreamOptions{Stdout: &stdout, Stderr: &stderr}
	if options.Stdin {
		streams.Stdin = strings.NewReader(c.Input)
	}
	var exit exec.CodeExitError
	if err := executor.StreamWithContext(ctx, streams); err != nil && !errors.As(err, &exit) {
		return nil, err
	}
	return fields{"text": stdout.String(), "stderr": stderr.String(), "exitCode": exit.Code}, nil
}

func (l library) campaign(ctx context.Context, c call) {
	leaderelection.RunOrDie(ctx, leaderelection.LeaderElectionConfig{
		Lock: &resourcelock.LeaseLock{
			LeaseMeta:  metav1.ObjectMeta{Namespace: c.Namespace, Name: c.Name},
			Client:     l.typed.CoordinationV1(),
			LockConfig: resourcelock.ResourceLockConfig{Identity: c.Identity},
		},
		LeaseDuration: 6 * time.Second, RenewDeadline: 4 * time.Second, RetryPeriod: time.Second,
		Callbacks: leaderelection.LeaderCallbacks{
			OnStartedLeading: func(context.Context) { emit(ctx, fields{"type": "LEADING"}) },
			OnStoppedLeading: func() { emit(ctx, fields{"type": "DEPOSED"}) },
		},
	})
}
