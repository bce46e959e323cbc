SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;

CREATE TYPE public.procrastinate_job_event_type AS ENUM (
    'deferred',
    'started',
    'deferred_for_retry',
    'failed',
    'succeeded',
    'cancelled',
    'abort_requested',
    'aborted',
    'scheduled',
    'retried'
);

CREATE TYPE public.procrastinate_job_status AS ENUM (
    'todo',
    'doing',
    'succeeded',
    'failed',
    'cancelled',
    'aborting',
    'aborted'
);

CREATE TYPE public.procrastinate_job_to_defer_v1 AS (
	queue_name character varying,
	task_name character varying,
	priority integer,
	lock text,
	queueing_lock text,
	args jsonb,
	scheduled_at timestamp with time zone
);

CREATE FUNCTION public.procrastinate_cancel_job_v1(job_id bigint, abort boolean, delete_job boolean) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status = 'todo'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        IF abort THEN
            UPDATE procrastinate_jobs
            SET abort_requested = true,
                status = CASE status
                    WHEN 'todo' THEN 'cancelled'::procrastinate_job_status ELSE status
                END
            WHERE id = job_id AND status IN ('todo', 'doing')
            RETURNING id INTO _job_id;
        ELSE
            UPDATE procrastinate_jobs
            SET status = 'cancelled'::procrastinate_job_status
            WHERE id = job_id AND status = 'todo'
            RETURNING id INTO _job_id;
        END IF;
    END IF;
    RETURN _job_id;
END;
$$;

CREATE FUNCTION public.procrastinate_defer_jobs_v1(jobs public.procrastinate_job_to_defer_v1[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    WITH inserted_jobs AS (
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, lock, queueing_lock, args, scheduled_at)
        SELECT (job).queue_name,
               (job).task_name,
               (job).priority,
               (job).lock,
               (job).queueing_lock,
               (job).args,
               (job).scheduled_at
        FROM unnest(jobs) AS job
        RETURNING id
    )
    SELECT array_agg(id) FROM inserted_jobs INTO job_ids;

    RETURN job_ids;
END;
$$;

CREATE FUNCTION public.procrastinate_defer_periodic_job_v2(_queue_name character varying, _lock character varying, _queueing_lock character varying, _task_name character varying, _priority integer, _periodic_id character varying, _defer_timestamp bigint, _args jsonb) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
	_job_id bigint;
	_defer_id bigint;
BEGIN
    INSERT
        INTO procrastinate_periodic_defers (task_name, periodic_id, defer_timestamp)
        VALUES (_task_name, _periodic_id, _defer_timestamp)
        ON CONFLICT DO NOTHING
        RETURNING id into _defer_id;

    IF _defer_id IS NULL THEN
        RETURN NULL;
    END IF;

    UPDATE procrastinate_periodic_defers
        SET job_id = (
            SELECT COALESCE((
                SELECT unnest(procrastinate_defer_jobs_v1(
                    ARRAY[
                        ROW(
                            _queue_name,
                            _task_name,
                            _priority,
                            _lock,
                            _queueing_lock,
                            _args,
                            NULL::timestamptz
                        )
                    ]::procrastinate_job_to_defer_v1[]
                ))
            ), NULL)
        )
        WHERE id = _defer_id
        RETURNING job_id INTO _job_id;

    DELETE
        FROM procrastinate_periodic_defers
        USING (
            SELECT id
            FROM procrastinate_periodic_defers
            WHERE procrastinate_periodic_defers.task_name = _task_name
            AND procrastinate_periodic_defers.periodic_id = _periodic_id
            AND procrastinate_periodic_defers.defer_timestamp < _defer_timestamp
            ORDER BY id
            FOR UPDATE
        ) to_delete
        WHERE procrastinate_periodic_defers.id = to_delete.id;

    RETURN _job_id;
END;
$$;

CREATE TABLE public.procrastinate_jobs (
    id bigint NOT NULL,
    queue_name character varying(128) NOT NULL,
    task_name character varying(128) NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    lock text,
    queueing_lock text,
    args jsonb DEFAULT '{}'::jsonb NOT NULL,
    status public.procrastinate_job_status DEFAULT 'todo'::public.procrastinate_job_status NOT NULL,
    scheduled_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    abort_requested boolean DEFAULT false NOT NULL,
    worker_id bigint,
    CONSTRAINT check_not_todo_abort_requested CHECK ((NOT ((status = 'todo'::public.procrastinate_job_status) AND (abort_requested = true))))
);

CREATE FUNCTION public.procrastinate_fetch_job_v2(target_queue_names character varying[], p_worker_id bigint) RETURNS public.procrastinate_jobs
    LANGUAGE plpgsql
    AS $$
DECLARE
	found_jobs procrastinate_jobs;
BEGIN
    WITH candidate AS (
        SELECT jobs.*
            FROM procrastinate_jobs AS jobs
            WHERE
                -- reject the job if its lock has earlier or higher priority jobs
                NOT EXISTS (
                    SELECT 1
                        FROM procrastinate_jobs AS other_jobs
                        WHERE
                            jobs.lock IS NOT NULL
                            AND other_jobs.lock = jobs.lock
                            AND (
                                -- job with same lock is already running
                                other_jobs.status = 'doing'
                                OR
                                -- job with same lock is waiting and has higher priority (or same priority but was queued first)
                                (
                                    other_jobs.status = 'todo'
                                    AND (
                                        other_jobs.priority > jobs.priority
                                        OR (
                                        other_jobs.priority = jobs.priority
                                        AND other_jobs.id < jobs.id
                                        )
                                    )
                                )
                            )
                )
                AND jobs.status = 'todo'
                AND (target_queue_names IS NULL OR jobs.queue_name = ANY( target_queue_names ))
                AND (jobs.scheduled_at IS NULL OR jobs.scheduled_at <= now())
            ORDER BY jobs.priority DESC, jobs.id ASC LIMIT 1
            FOR UPDATE OF jobs SKIP LOCKED
    )
    UPDATE procrastinate_jobs
        SET status = 'doing', worker_id = p_worker_id
        FROM candidate
        WHERE procrastinate_jobs.id = candidate.id
        RETURNING procrastinate_jobs.* INTO found_jobs;

 RETURN found_jobs;
END;
$$;

CREATE FUNCTION public.procrastinate_finish_job_v1(job_id bigint, end_status public.procrastinate_job_status, delete_job boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF end_status NOT IN ('succeeded', 'failed', 'aborted') THEN
        RAISE 'End status should be either "succeeded", "failed" or "aborted" (job id: %)', job_id;
    END IF;
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = end_status,
            abort_requested = false,
            attempts = CASE status
                WHEN 'doing' THEN attempts + 1 ELSE attempts
            END
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" or "todo" status (job id: %)', job_id;
    END IF;
END;
$$;

CREATE FUNCTION public.procrastinate_notify_queue_abort_job_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'abort_job_requested', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_notify_queue_job_inserted_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'job_inserted', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_prune_stalled_workers_v1(seconds_since_heartbeat double precision) RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    DELETE FROM procrastinate_workers
    WHERE last_heartbeat < NOW() - (seconds_since_heartbeat || 'SECOND')::INTERVAL
    RETURNING procrastinate_workers.id;
END;
$$;

CREATE FUNCTION public.procrastinate_register_worker_v1() RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    INSERT INTO procrastinate_workers DEFAULT VALUES
    RETURNING procrastinate_workers.id;
END;
$$;

CREATE FUNCTION public.procrastinate_retry_job_v1(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
BEGIN
    SELECT abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status = 'doing'
    FOR UPDATE
    INTO _abort_requested;
    IF _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    END IF;

    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" status (job id: %)', job_id;
    END IF;
END;
$$;

CREATE FUNCTION public.procrastinate_retry_job_v2(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
    _current_status procrastinate_job_status;
BEGIN
    SELECT status, abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status IN ('doing', 'failed')
    FOR UPDATE
    INTO _current_status, _abort_requested;
    IF _current_status = 'doing' AND _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status IN ('doing', 'failed')
        RETURNING id INTO _job_id;
    END IF;

    IF _job_id IS NULL THEN
        RAISE 'Job was not found or has an invalid status to retry (job id: %)', job_id;
    END IF;

END;
$$;

CREATE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'abort_requested'::procrastinate_job_event_type);
    RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type, at)
        VALUES (NEW.id, 'scheduled'::procrastinate_job_event_type, NEW.scheduled_at);

	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'deferred'::procrastinate_job_event_type);
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_trigger_function_status_events_update_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH t AS (
        SELECT CASE
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND NEW.status = 'doing'::procrastinate_job_status
                THEN 'started'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'deferred_for_retry'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'failed'::procrastinate_job_status
                THEN 'failed'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'succeeded'::procrastinate_job_status
                THEN 'succeeded'::procrastinate_job_event_type
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND (
                    NEW.status = 'cancelled'::procrastinate_job_status
                    OR NEW.status = 'failed'::procrastinate_job_status
                    OR NEW.status = 'succeeded'::procrastinate_job_status
                )
                THEN 'cancelled'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'aborted'::procrastinate_job_status
                THEN 'aborted'::procrastinate_job_event_type
            WHEN OLD.status = 'failed'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'retried'::procrastinate_job_event_type
            ELSE NULL
        END as event_type
    )
    INSERT INTO procrastinate_events(job_id, type)
        SELECT NEW.id, t.event_type
        FROM t
        WHERE t.event_type IS NOT NULL;
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_unlink_periodic_defers_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_periodic_defers
    SET job_id = NULL
    WHERE job_id = OLD.id;
    RETURN OLD;
END;
$$;

CREATE FUNCTION public.procrastinate_unregister_worker_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM procrastinate_workers
    WHERE id = worker_id;
END;
$$;

CREATE FUNCTION public.procrastinate_update_heartbeat_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_workers
    SET last_heartbeat = NOW()
    WHERE id = worker_id;
END;
$$;

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);

CREATE TABLE public.audit (
    id character varying NOT NULL,
    at double precision NOT NULL,
    event character varying NOT NULL,
    person character varying NOT NULL,
    detail json NOT NULL,
    gate_id character varying NOT NULL,
    asker character varying NOT NULL,
    agent character varying NOT NULL,
    channel character varying NOT NULL,
    task_id character varying NOT NULL,
    action_hash character varying NOT NULL,
    link character varying NOT NULL
);

CREATE TABLE public.audit_action (
    id character varying NOT NULL,
    parts json NOT NULL
);

CREATE TABLE public.conversation (
    thread_id character varying NOT NULL,
    person character varying NOT NULL,
    account character varying NOT NULL,
    began_after character varying,
    context_id character varying,
    seen_ts character varying,
    answers_seen_ts character varying,
    sent json NOT NULL,
    skipped json NOT NULL
);

CREATE TABLE public.device_flow (
    person character varying NOT NULL,
    sealed character varying NOT NULL,
    "interval" double precision NOT NULL,
    poll_at double precision NOT NULL,
    expires_at double precision NOT NULL,
    "end" character varying,
    ended_at double precision
);

CREATE TABLE public.firing (
    id character varying NOT NULL,
    trigger character varying NOT NULL,
    effect character varying NOT NULL,
    incident character varying,
    repeats character varying,
    posted_at double precision NOT NULL,
    judged_at double precision NOT NULL
);

CREATE TABLE public.gate (
    id character varying NOT NULL,
    thread_id character varying NOT NULL,
    turn_id character varying NOT NULL,
    asker character varying NOT NULL,
    agent character varying NOT NULL,
    task_id character varying NOT NULL,
    fingerprint character varying NOT NULL,
    kind character varying NOT NULL,
    parts json NOT NULL,
    state character varying NOT NULL,
    opened_at double precision NOT NULL,
    check_at double precision NOT NULL,
    reminded boolean NOT NULL,
    votes json NOT NULL,
    verdict character varying,
    decided_by json NOT NULL,
    words json NOT NULL,
    files json NOT NULL,
    remark json NOT NULL,
    closure character varying,
    reply json DEFAULT '{}'::json NOT NULL,
    stopped_by character varying,
    vetted_under character varying
);

CREATE TABLE public.login (
    id character varying NOT NULL,
    sealed character varying NOT NULL,
    refreshing_until double precision NOT NULL
);

CREATE TABLE public.policy_file (
    id integer NOT NULL,
    path json NOT NULL
);

CREATE TABLE public.procrastinate_events (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    type public.procrastinate_job_event_type,
    at timestamp with time zone DEFAULT now()
);

CREATE SEQUENCE public.procrastinate_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.procrastinate_events_id_seq OWNED BY public.procrastinate_events.id;

CREATE SEQUENCE public.procrastinate_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.procrastinate_jobs_id_seq OWNED BY public.procrastinate_jobs.id;

CREATE TABLE public.procrastinate_periodic_defers (
    id bigint NOT NULL,
    task_name character varying(128) NOT NULL,
    defer_timestamp bigint,
    job_id bigint,
    periodic_id character varying(128) DEFAULT ''::character varying NOT NULL
);

CREATE SEQUENCE public.procrastinate_periodic_defers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.procrastinate_periodic_defers_id_seq OWNED BY public.procrastinate_periodic_defers.id;

CREATE TABLE public.procrastinate_workers (
    id bigint NOT NULL,
    last_heartbeat timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE public.procrastinate_workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.procrastinate_workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.rating (
    run_id character varying NOT NULL,
    person character varying NOT NULL,
    at double precision NOT NULL,
    is_helpful boolean NOT NULL,
    comment json NOT NULL,
    link character varying NOT NULL
);

CREATE TABLE public.signal (
    id character varying NOT NULL,
    thread_id character varying NOT NULL,
    kind character varying NOT NULL,
    author character varying NOT NULL,
    target character varying NOT NULL,
    detail json NOT NULL,
    received_at double precision NOT NULL
);

CREATE TABLE public.spend (
    id bigint NOT NULL,
    at double precision NOT NULL,
    entry json NOT NULL
);

CREATE TABLE public.thread (
    id character varying NOT NULL,
    channel character varying NOT NULL,
    ts character varying NOT NULL,
    participants json NOT NULL,
    epoch integer NOT NULL,
    wake_at double precision,
    trusted_until double precision,
    agent character varying,
    context_id character varying,
    muted boolean NOT NULL,
    seen_ts character varying,
    gated json NOT NULL,
    refused_at double precision,
    kept_back json DEFAULT '[]'::json NOT NULL
);

CREATE TABLE public.trigger_lock (
    name character varying NOT NULL
);

CREATE TABLE public.turn (
    id character varying NOT NULL,
    thread_id character varying NOT NULL,
    ts character varying NOT NULL,
    author character varying NOT NULL,
    addressed boolean NOT NULL,
    event json NOT NULL,
    received_at double precision NOT NULL,
    sent_in_last_minute integer NOT NULL,
    state character varying NOT NULL,
    shows_waiting boolean NOT NULL,
    first_try_at double precision,
    task_id character varying,
    bare_messages json NOT NULL,
    marks json NOT NULL,
    posts json NOT NULL,
    stopped_by character varying,
    notice json NOT NULL,
    outcome character varying,
    ended_at double precision,
    origin character varying DEFAULT 'person'::character varying NOT NULL,
    audience character varying DEFAULT 'author'::character varying NOT NULL,
    due_at double precision,
    takeovers integer DEFAULT 0 NOT NULL,
    first_text_at double precision,
    trigger character varying,
    is_personal boolean DEFAULT false NOT NULL
);

CREATE TABLE public.turn_usage (
    id character varying NOT NULL,
    at double precision NOT NULL,
    agent character varying NOT NULL,
    asker character varying NOT NULL,
    outcome character varying NOT NULL,
    first_text_seconds double precision,
    seconds double precision NOT NULL
);

ALTER TABLE ONLY public.procrastinate_events ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_events_id_seq'::regclass);

ALTER TABLE ONLY public.procrastinate_jobs ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_jobs_id_seq'::regclass);

ALTER TABLE ONLY public.procrastinate_periodic_defers ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_periodic_defers_id_seq'::regclass);

INSERT INTO public.alembic_version VALUES ('0006');

INSERT INTO public.audit VALUES ('bc04087dc7324616a141dbfce0029d73', 1641396428.4780571, 'opened', 'U0ALICE', '"action"', '2ec54e90a0b4467ea63ed0b45d43c1e1', 'U0ALICE', 'default', 'C0OPS', '8cb4fd9c-ba2e-48b9-9c1b-3970f8d8db37', '90c4cd6fe84022d84c51a80d303b059ff7bd8f3c2b948e34b0a764b964874974', 'http://127.0.0.1:43517/archives/C0OPS/p1641396428442535');
INSERT INTO public.audit VALUES ('dbb0827da9674a11b451cf925e1a4d59', 1641396428.7198188, 'vote', 'U0BOB', '""', '2ec54e90a0b4467ea63ed0b45d43c1e1', 'U0ALICE', 'default', 'C0OPS', '8cb4fd9c-ba2e-48b9-9c1b-3970f8d8db37', '90c4cd6fe84022d84c51a80d303b059ff7bd8f3c2b948e34b0a764b964874974', 'http://127.0.0.1:43517/archives/C0OPS/p1641396428442535');
INSERT INTO public.audit VALUES ('0b04737cdd8c4bff91a86dcb25f642de', 1641396428.913318, 'opened', 'U0ALICE', '"action"', 'f9caac0135514f5f95ea288c6ec2f386', 'U0ALICE', 'default', 'C0OPS', 'e7e9707c-2509-45a2-a68e-84ffcf6f66de', '1d81168af1c8ba744619e2b36aeeae9492b51f2dfeae5fa77a075850e52e59b8', 'http://127.0.0.1:43517/archives/C0OPS/p1641396428735423');
INSERT INTO public.audit VALUES ('437c34f8e25048459f2890e6fe2f72b2', 1641396429.1630144, 'vote', 'U0BOB', '""', 'f9caac0135514f5f95ea288c6ec2f386', 'U0ALICE', 'default', 'C0OPS', 'e7e9707c-2509-45a2-a68e-84ffcf6f66de', '1d81168af1c8ba744619e2b36aeeae9492b51f2dfeae5fa77a075850e52e59b8', 'http://127.0.0.1:43517/archives/C0OPS/p1641396428735423');
INSERT INTO public.audit VALUES ('69e052a9855449a48c77437179ff1945', 1641396429.1942506, 'vote', 'U0DANA', '""', 'f9caac0135514f5f95ea288c6ec2f386', 'U0ALICE', 'default', 'C0OPS', 'e7e9707c-2509-45a2-a68e-84ffcf6f66de', '1d81168af1c8ba744619e2b36aeeae9492b51f2dfeae5fa77a075850e52e59b8', 'http://127.0.0.1:43517/archives/C0OPS/p1641396428735423');
INSERT INTO public.audit VALUES ('392c88be462c43419103690506da6cb4', 1641396429.194368, 'approved', 'U0DANA', '"U0BOB U0DANA"', 'f9caac0135514f5f95ea288c6ec2f386', 'U0ALICE', 'default', 'C0OPS', 'e7e9707c-2509-45a2-a68e-84ffcf6f66de', '1d81168af1c8ba744619e2b36aeeae9492b51f2dfeae5fa77a075850e52e59b8', 'http://127.0.0.1:43517/archives/C0OPS/p1641396428735423');
INSERT INTO public.audit VALUES ('3c94b2c59a3248a29d0961ad9b602074', 1641396429.2062807, 'sending', '', '""', 'f9caac0135514f5f95ea288c6ec2f386', 'U0ALICE', 'default', 'C0OPS', 'e7e9707c-2509-45a2-a68e-84ffcf6f66de', '1d81168af1c8ba744619e2b36aeeae9492b51f2dfeae5fa77a075850e52e59b8', 'http://127.0.0.1:43517/archives/C0OPS/p1641396428735423');
INSERT INTO public.audit VALUES ('9117f6d87c924fb1b0d083aa07c967d9', 1641396429.2153966, 'taken', '', '""', 'f9caac0135514f5f95ea288c6ec2f386', 'U0ALICE', 'default', 'C0OPS', 'e7e9707c-2509-45a2-a68e-84ffcf6f66de', '1d81168af1c8ba744619e2b36aeeae9492b51f2dfeae5fa77a075850e52e59b8', 'http://127.0.0.1:43517/archives/C0OPS/p1641396428735423');
INSERT INTO public.audit VALUES ('371d014d68f646dcb7c4b40c25ec0c97', 1641396429.2446847, 'opened', 'U0ALICE', '"action"', 'e0f360d328544971bc77153f1a0827b2', 'U0ALICE', 'default', 'C0OPS', 'e7e9707c-2509-45a2-a68e-84ffcf6f66de', 'b75b67a1dea8df99c71aca06e58d47797a3895c5db8db4170a1e5f9f0c87d5d7', 'http://127.0.0.1:43517/archives/C0OPS/p1641396428735423');
INSERT INTO public.audit VALUES ('9be54fca62604a86a90585f0011690e6', 1641396429.614771, 'opened', 'U0ALICE', '"action"', 'bbbf3d4ec5ed4890b05d4088ccc12abc', 'U0ALICE', 'default', 'C0OPS', '7f20ebea-e346-41b4-a06e-06d5f4c25643', '2491b5ad51f86572a06a1e2a762158c27d2af24bf1545461a2cc196a1409f714', 'http://127.0.0.1:43517/archives/C0OPS/p1641396429231605');
INSERT INTO public.audit VALUES ('0bfcedd50c924aba9c30792abf29eb40', 1641396429.8499753, 'vote', 'U0BOB', '""', 'bbbf3d4ec5ed4890b05d4088ccc12abc', 'U0ALICE', 'default', 'C0OPS', '7f20ebea-e346-41b4-a06e-06d5f4c25643', '2491b5ad51f86572a06a1e2a762158c27d2af24bf1545461a2cc196a1409f714', 'http://127.0.0.1:43517/archives/C0OPS/p1641396429231605');
INSERT INTO public.audit VALUES ('ddef11207f3048e0b0dac8677f90437a', 1641396429.9098299, 'vote', 'U0DANA', '""', 'bbbf3d4ec5ed4890b05d4088ccc12abc', 'U0ALICE', 'default', 'C0OPS', '7f20ebea-e346-41b4-a06e-06d5f4c25643', '2491b5ad51f86572a06a1e2a762158c27d2af24bf1545461a2cc196a1409f714', 'http://127.0.0.1:43517/archives/C0OPS/p1641396429231605');
INSERT INTO public.audit VALUES ('67bdad1417c54d9b9a78106a2e1093d0', 1641396429.9099605, 'approved', 'U0DANA', '"U0BOB U0DANA"', 'bbbf3d4ec5ed4890b05d4088ccc12abc', 'U0ALICE', 'default', 'C0OPS', '7f20ebea-e346-41b4-a06e-06d5f4c25643', '2491b5ad51f86572a06a1e2a762158c27d2af24bf1545461a2cc196a1409f714', 'http://127.0.0.1:43517/archives/C0OPS/p1641396429231605');
INSERT INTO public.audit VALUES ('393c3401451e40f9b9352fbf712480a3', 1641396429.9246328, 'sending', '', '""', 'bbbf3d4ec5ed4890b05d4088ccc12abc', 'U0ALICE', 'default', 'C0OPS', '7f20ebea-e346-41b4-a06e-06d5f4c25643', '2491b5ad51f86572a06a1e2a762158c27d2af24bf1545461a2cc196a1409f714', 'http://127.0.0.1:43517/archives/C0OPS/p1641396429231605');
INSERT INTO public.audit VALUES ('00332dd40d174e65b1d71809ecbb87dc', 1641396430.1391807, 'not_taken', '', '"The agent did not take this decision. Noorle takes decisions only from a user, and this bot has no stored login. If its credential is a service account''s, an admin must run `noorle-bridge login`.\n>injected fault\nIt is asked again below."', 'bbbf3d4ec5ed4890b05d4088ccc12abc', 'U0ALICE', 'default', 'C0OPS', '7f20ebea-e346-41b4-a06e-06d5f4c25643', '2491b5ad51f86572a06a1e2a762158c27d2af24bf1545461a2cc196a1409f714', 'http://127.0.0.1:43517/archives/C0OPS/p1641396429231605');
INSERT INTO public.audit VALUES ('6c0669fee6bd4bcbb12212d66a613e10', 1641396430.1394417, 'opened', 'U0ALICE', '"action"', '22b4003ece0e4617911411d22f27a5be', 'U0ALICE', 'default', 'C0OPS', '7f20ebea-e346-41b4-a06e-06d5f4c25643', '2491b5ad51f86572a06a1e2a762158c27d2af24bf1545461a2cc196a1409f714', 'http://127.0.0.1:43517/archives/C0OPS/p1641396429231605');
INSERT INTO public.audit VALUES ('e5b0a0474bbf40e587f3a15f7c898bc5', 1641396430.4035811, 'opened', 'U0ALICE', '"action"', '864b637b59d0490dad95ffa4a8dd6dbd', 'U0ALICE', 'default', 'C0OPS', '88787b51-0c18-4832-9c16-09bfdee7ddf9', '8ebf64d1ed264d99ef48086264a284aa2e4334591061c59bb6f3ae832c26013e', 'http://127.0.0.1:43517/archives/C0OPS/p1641396430164324');
INSERT INTO public.audit VALUES ('3f676251e4e74341a3467cbe36f9fb6c', 1641396430.6416214, 'vote', 'U0BOB', '""', '864b637b59d0490dad95ffa4a8dd6dbd', 'U0ALICE', 'default', 'C0OPS', '88787b51-0c18-4832-9c16-09bfdee7ddf9', '8ebf64d1ed264d99ef48086264a284aa2e4334591061c59bb6f3ae832c26013e', 'http://127.0.0.1:43517/archives/C0OPS/p1641396430164324');
INSERT INTO public.audit VALUES ('64576aa00fd04a92807811b87393c9a2', 1641396430.6840646, 'vote', 'U0DANA', '""', '864b637b59d0490dad95ffa4a8dd6dbd', 'U0ALICE', 'default', 'C0OPS', '88787b51-0c18-4832-9c16-09bfdee7ddf9', '8ebf64d1ed264d99ef48086264a284aa2e4334591061c59bb6f3ae832c26013e', 'http://127.0.0.1:43517/archives/C0OPS/p1641396430164324');
INSERT INTO public.audit VALUES ('a305fc7bab364944b0a79698fb0374f4', 1641396430.6841855, 'approved', 'U0DANA', '"U0BOB U0DANA"', '864b637b59d0490dad95ffa4a8dd6dbd', 'U0ALICE', 'default', 'C0OPS', '88787b51-0c18-4832-9c16-09bfdee7ddf9', '8ebf64d1ed264d99ef48086264a284aa2e4334591061c59bb6f3ae832c26013e', 'http://127.0.0.1:43517/archives/C0OPS/p1641396430164324');
INSERT INTO public.audit VALUES ('34f436d4c4d04d68a9bfffbce52249ad', 1641396430.692277, 'overtaken', '', '"This was settled outside Slack, so no decision was sent from here."', '864b637b59d0490dad95ffa4a8dd6dbd', 'U0ALICE', 'default', 'C0OPS', '88787b51-0c18-4832-9c16-09bfdee7ddf9', '8ebf64d1ed264d99ef48086264a284aa2e4334591061c59bb6f3ae832c26013e', 'http://127.0.0.1:43517/archives/C0OPS/p1641396430164324');
INSERT INTO public.audit VALUES ('ff60f1957cc14c59a24dd8d519e6b574', 1641396430.722734, 'opened', 'U0ALICE', '"action"', '22e1dd17c77f437ba054810c252f1859', 'U0ALICE', 'default', 'C0OPS', '88787b51-0c18-4832-9c16-09bfdee7ddf9', '7ca6f6a2eaf99982816e5f5dc72c6627527e31b64a9bbe8435a1638045d59319', 'http://127.0.0.1:43517/archives/C0OPS/p1641396430164324');
INSERT INTO public.audit VALUES ('3a6b7a73d03641069a18b3ace872dc62', 1641396431.0767393, 'opened', 'U0ALICE', '"action"', '4e64e74b22e34e7e9c4ea54caa6cbe57', 'U0ALICE', 'default', 'C0OPS', '57070a69-5e10-4732-96fa-6c3455f246e3', '67b7c2199c3e7723f93db4cf8c9589510afb8d86dfe3d1d5cf62c8cfc30fcc6b', 'http://127.0.0.1:43517/archives/C0OPS/p1641396430841180');
INSERT INTO public.audit VALUES ('0c5f6e448d564c7394f8bfe2a40949a8', 1641396431.3056252, 'vote', 'U0BOB', '""', '4e64e74b22e34e7e9c4ea54caa6cbe57', 'U0ALICE', 'default', 'C0OPS', '57070a69-5e10-4732-96fa-6c3455f246e3', '67b7c2199c3e7723f93db4cf8c9589510afb8d86dfe3d1d5cf62c8cfc30fcc6b', 'http://127.0.0.1:43517/archives/C0OPS/p1641396430841180');
INSERT INTO public.audit VALUES ('9a435a195fc84ab1a45136b40084b4b7', 1641396431.338423, 'vote', 'U0DANA', '""', '4e64e74b22e34e7e9c4ea54caa6cbe57', 'U0ALICE', 'default', 'C0OPS', '57070a69-5e10-4732-96fa-6c3455f246e3', '67b7c2199c3e7723f93db4cf8c9589510afb8d86dfe3d1d5cf62c8cfc30fcc6b', 'http://127.0.0.1:43517/archives/C0OPS/p1641396430841180');
INSERT INTO public.audit VALUES ('50fbf38f34e041dd9f1524d437406883', 1641396431.3385403, 'approved', 'U0DANA', '"U0BOB U0DANA"', '4e64e74b22e34e7e9c4ea54caa6cbe57', 'U0ALICE', 'default', 'C0OPS', '57070a69-5e10-4732-96fa-6c3455f246e3', '67b7c2199c3e7723f93db4cf8c9589510afb8d86dfe3d1d5cf62c8cfc30fcc6b', 'http://127.0.0.1:43517/archives/C0OPS/p1641396430841180');
INSERT INTO public.audit VALUES ('befc29fbab774c458400931bacd4670e', 1641396431.349261, 'sending', '', '""', '4e64e74b22e34e7e9c4ea54caa6cbe57', 'U0ALICE', 'default', 'C0OPS', '57070a69-5e10-4732-96fa-6c3455f246e3', '67b7c2199c3e7723f93db4cf8c9589510afb8d86dfe3d1d5cf62c8cfc30fcc6b', 'http://127.0.0.1:43517/archives/C0OPS/p1641396430841180');
INSERT INTO public.audit VALUES ('924cd9a86e6942d086f41213eff3aaa7', 1641396432.161094, 'vote', 'U0DANA', '""', '44706d8fdf144d0ab90663c34213fdcb', 'U0ALICE', 'default', 'C0OPS', 'b3845093-5923-48a4-b5d7-e546831ac81c', 'f61cad85192a3a52c6921a7bc4ddb03d910928997e084acd13f735828095df78', 'http://127.0.0.1:43517/archives/C0OPS/p1641396431866787');
INSERT INTO public.audit VALUES ('bf43aafac44f42ee9d0327d707604239', 1641396432.1612105, 'approved', 'U0DANA', '"U0BOB U0DANA"', '44706d8fdf144d0ab90663c34213fdcb', 'U0ALICE', 'default', 'C0OPS', 'b3845093-5923-48a4-b5d7-e546831ac81c', 'f61cad85192a3a52c6921a7bc4ddb03d910928997e084acd13f735828095df78', 'http://127.0.0.1:43517/archives/C0OPS/p1641396431866787');
INSERT INTO public.audit VALUES ('510db4a4aa4141438f3f8e0a12d57a4f', 1641396431.898687, 'opened', 'U0ALICE', '"action"', '44706d8fdf144d0ab90663c34213fdcb', 'U0ALICE', 'default', 'C0OPS', 'b3845093-5923-48a4-b5d7-e546831ac81c', 'f61cad85192a3a52c6921a7bc4ddb03d910928997e084acd13f735828095df78', 'http://127.0.0.1:43517/archives/C0OPS/p1641396431866787');
INSERT INTO public.audit VALUES ('6df24c9c67024785abf6e284cbbd4088', 1641396432.1285834, 'vote', 'U0BOB', '""', '44706d8fdf144d0ab90663c34213fdcb', 'U0ALICE', 'default', 'C0OPS', 'b3845093-5923-48a4-b5d7-e546831ac81c', 'f61cad85192a3a52c6921a7bc4ddb03d910928997e084acd13f735828095df78', 'http://127.0.0.1:43517/archives/C0OPS/p1641396431866787');
INSERT INTO public.audit VALUES ('bc4352cec8ae491abd94938604479bb8', 1641396432.174458, 'sending', '', '""', '44706d8fdf144d0ab90663c34213fdcb', 'U0ALICE', 'default', 'C0OPS', 'b3845093-5923-48a4-b5d7-e546831ac81c', 'f61cad85192a3a52c6921a7bc4ddb03d910928997e084acd13f735828095df78', 'http://127.0.0.1:43517/archives/C0OPS/p1641396431866787');
INSERT INTO public.audit VALUES ('a9ba167c1eec4a06904e84dec66fa814', 1641396432.3866434, 'moved_on', '', '"I did not hear back from the agent, but its task has moved on."', '44706d8fdf144d0ab90663c34213fdcb', 'U0ALICE', 'default', 'C0OPS', 'b3845093-5923-48a4-b5d7-e546831ac81c', 'f61cad85192a3a52c6921a7bc4ddb03d910928997e084acd13f735828095df78', 'http://127.0.0.1:43517/archives/C0OPS/p1641396431866787');

INSERT INTO public.audit_action VALUES ('90c4cd6fe84022d84c51a80d303b059ff7bd8f3c2b948e34b0a764b964874974', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "c2f12abf-a6a4-45f7-9fc2-15effe23ea23", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('1d81168af1c8ba744619e2b36aeeae9492b51f2dfeae5fa77a075850e52e59b8', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "86a88c9e-94f0-4e10-9234-39dede37b7a4", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('b75b67a1dea8df99c71aca06e58d47797a3895c5db8db4170a1e5f9f0c87d5d7', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "0738bdd6-dab4-4db5-b3dd-d9553b96f0dd", "tool": "refund_order", "arguments": {"order": 1}}}]');
INSERT INTO public.audit_action VALUES ('2491b5ad51f86572a06a1e2a762158c27d2af24bf1545461a2cc196a1409f714', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "22a20d65-9b1f-4745-829c-04a50dec8e44", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('8ebf64d1ed264d99ef48086264a284aa2e4334591061c59bb6f3ae832c26013e', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "e7b176e7-f619-4ef4-8a30-bef313dc483a", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('7ca6f6a2eaf99982816e5f5dc72c6627527e31b64a9bbe8435a1638045d59319', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "f44080fe-ab9a-4406-a898-549dfee2220f", "tool": "refund_order", "arguments": {"order": 1}}}]');
INSERT INTO public.audit_action VALUES ('67b7c2199c3e7723f93db4cf8c9589510afb8d86dfe3d1d5cf62c8cfc30fcc6b', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "6c462993-2602-4ac9-81e6-f800b0857298", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('f61cad85192a3a52c6921a7bc4ddb03d910928997e084acd13f735828095df78', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "715bbc16-b269-4db5-a07d-3b7d513606fe", "tool": "refund_order", "arguments": {"order": 0}}}]');

INSERT INTO public.gate VALUES ('2ec54e90a0b4467ea63ed0b45d43c1e1', 'T0SANDBOX:C0OPS:1641396428.442535', 'C0OPS:1641396428.442535', 'U0ALICE', 'default', '8cb4fd9c-ba2e-48b9-9c1b-3970f8d8db37', 'afa78e9f16ebba34d43defcf59bc2cff4c326df1607a48a7974eec9e1fed2da9', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "c2f12abf-a6a4-45f7-9fc2-15effe23ea23", "tool": "refund_order", "arguments": {"order": 0}}}]', 'open', 1641396428.4778118, 1641396488.7241235, false, '["U0BOB"]', NULL, '[]', '""', '[]', '""', NULL, '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('f9caac0135514f5f95ea288c6ec2f386', 'T0SANDBOX:C0OPS:1641396428.735423', 'C0OPS:1641396428.735423', 'U0ALICE', 'default', 'e7e9707c-2509-45a2-a68e-84ffcf6f66de', '162124a795caf4d6d082985143cd706f3f2eca46755e5b9e4083d443aa27de5e', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "86a88c9e-94f0-4e10-9234-39dede37b7a4", "tool": "refund_order", "arguments": {"order": 0}}}]', 'closed', 1641396428.913128, 1641396429.1941345, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '""', 'taken', '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('e0f360d328544971bc77153f1a0827b2', 'T0SANDBOX:C0OPS:1641396428.735423', 'C0OPS:1641396428.735423', 'U0ALICE', 'default', 'e7e9707c-2509-45a2-a68e-84ffcf6f66de', '51352521b0c7194be36b6bf39235dd3229c5369a5c0db67c04fb8d14f79f8f68', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "0738bdd6-dab4-4db5-b3dd-d9553b96f0dd", "tool": "refund_order", "arguments": {"order": 1}}}]', 'open', 1641396429.2444897, 1641396489.2443507, false, '[]', NULL, '[]', '""', '[]', '""', NULL, '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('bbbf3d4ec5ed4890b05d4088ccc12abc', 'T0SANDBOX:C0OPS:1641396429.231605', 'C0OPS:1641396429.231605', 'U0ALICE', 'default', '7f20ebea-e346-41b4-a06e-06d5f4c25643', '01455686c2cce9c7333bf8a5a4ffcc3cf8d870b4ce34915b752b6accdf17a48c', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "22a20d65-9b1f-4745-829c-04a50dec8e44", "tool": "refund_order", "arguments": {"order": 0}}}]', 'closed', 1641396429.614585, 1641396429.9096491, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '"The agent did not take this decision. Noorle takes decisions only from a user, and this bot has no stored login. If its credential is a service account''s, an admin must run `noorle-bridge login`.\n>injected fault\nIt is asked again below."', 'not_taken', '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('22b4003ece0e4617911411d22f27a5be', 'T0SANDBOX:C0OPS:1641396429.231605', 'C0OPS:1641396429.231605', 'U0ALICE', 'default', '7f20ebea-e346-41b4-a06e-06d5f4c25643', '01455686c2cce9c7333bf8a5a4ffcc3cf8d870b4ce34915b752b6accdf17a48c', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "22a20d65-9b1f-4745-829c-04a50dec8e44", "tool": "refund_order", "arguments": {"order": 0}}}]', 'open', 1641396430.1392868, 1641396490.138964, false, '[]', NULL, '[]', '""', '[]', '""', NULL, '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('864b637b59d0490dad95ffa4a8dd6dbd', 'T0SANDBOX:C0OPS:1641396430.164324', 'C0OPS:1641396430.164324', 'U0ALICE', 'default', '88787b51-0c18-4832-9c16-09bfdee7ddf9', '40e791cb556097f25cab4769b8f728047bc0021c720add3fbf6ea07804e29e09', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "e7b176e7-f619-4ef4-8a30-bef313dc483a", "tool": "refund_order", "arguments": {"order": 0}}}]', 'closed', 1641396430.4033895, 1641396430.6839418, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '"This was settled outside Slack, so no decision was sent from here."', 'overtaken', '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('22e1dd17c77f437ba054810c252f1859', 'T0SANDBOX:C0OPS:1641396430.164324', 'C0OPS:1641396430.164324', 'U0ALICE', 'default', '88787b51-0c18-4832-9c16-09bfdee7ddf9', '436aedfabe8dfe977e78e6af3d36e53beda8faf951824de6f8fb300c5a9f9a08', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "f44080fe-ab9a-4406-a898-549dfee2220f", "tool": "refund_order", "arguments": {"order": 1}}}]', 'open', 1641396430.72255, 1641396490.7224205, false, '[]', NULL, '[]', '""', '[]', '""', NULL, '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('4e64e74b22e34e7e9c4ea54caa6cbe57', 'T0SANDBOX:C0OPS:1641396430.841180', 'C0OPS:1641396430.841180', 'U0ALICE', 'default', '57070a69-5e10-4732-96fa-6c3455f246e3', '38d7bc98c1765bfd4730896c146f19e152cd7d0aecec48cb52cbb239d27671a6', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "6c462993-2602-4ac9-81e6-f800b0857298", "tool": "refund_order", "arguments": {"order": 0}}}]', 'sending', 1641396431.07656, 1641396431.3383107, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '""', NULL, '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('44706d8fdf144d0ab90663c34213fdcb', 'T0SANDBOX:C0OPS:1641396431.866787', 'C0OPS:1641396431.866787', 'U0ALICE', 'default', 'b3845093-5923-48a4-b5d7-e546831ac81c', '30b2a47c4ff533616d8bd5fc9165857d243e9e42d82c2e518a596cf319b67811', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "715bbc16-b269-4db5-a07d-3b7d513606fe", "tool": "refund_order", "arguments": {"order": 0}}}]', 'closed', 1641396431.8985078, 1641396432.160983, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '"I did not hear back from the agent, but its task has moved on."', 'moved_on', '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');

INSERT INTO public.policy_file VALUES (1, '"/srv/bridge/bridge.toml"');

INSERT INTO public.procrastinate_events VALUES (5, 3, 'deferred', '2022-01-05 15:27:07.919131+00');
INSERT INTO public.procrastinate_events VALUES (6, 3, 'started', '2022-01-05 15:27:07.921514+00');
INSERT INTO public.procrastinate_events VALUES (31, 17, 'deferred', '2022-01-05 15:27:11.326569+00');
INSERT INTO public.procrastinate_events VALUES (32, 17, 'started', '2022-01-05 15:27:11.327674+00');
INSERT INTO public.procrastinate_events VALUES (33, 18, 'deferred', '2022-01-05 15:27:11.874342+00');
INSERT INTO public.procrastinate_events VALUES (34, 18, 'started', '2022-01-05 15:27:11.875987+00');
INSERT INTO public.procrastinate_events VALUES (36, 21, 'deferred', '2022-01-05 15:27:12.702566+00');
INSERT INTO public.procrastinate_events VALUES (37, 21, 'started', '2022-01-05 15:27:12.703616+00');
INSERT INTO public.procrastinate_events VALUES (38, 22, 'deferred', '2022-01-05 15:27:13.238077+00');
INSERT INTO public.procrastinate_events VALUES (39, 22, 'started', '2022-01-05 15:27:13.238989+00');
INSERT INTO public.procrastinate_events VALUES (40, 23, 'deferred', '2022-01-05 15:27:14.074291+00');
INSERT INTO public.procrastinate_events VALUES (41, 23, 'started', '2022-01-05 15:27:14.07618+00');
INSERT INTO public.procrastinate_events VALUES (42, 24, 'deferred', '2022-01-05 15:27:14.081802+00');
INSERT INTO public.procrastinate_events VALUES (43, 24, 'started', '2022-01-05 15:27:14.084848+00');

INSERT INTO public.procrastinate_jobs VALUES (3, 'default', 'advance', 0, 'T0SANDBOX:C0OPS:1641396427.902948', 'T0SANDBOX:C0OPS:1641396427.902948', '{"thread_id": "T0SANDBOX:C0OPS:1641396427.902948"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (17, 'default', 'advance', 0, 'T0SANDBOX:C0OPS:1641396430.841180', 'T0SANDBOX:C0OPS:1641396430.841180', '{"thread_id": "T0SANDBOX:C0OPS:1641396430.841180"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (18, 'default', 'advance', 0, 'T0SANDBOX:C0OPS:1641396431.866787', 'T0SANDBOX:C0OPS:1641396431.866787', '{"thread_id": "T0SANDBOX:C0OPS:1641396431.866787"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (21, 'default', 'advance', 0, 'T0SANDBOX:D0ALICE:1641396432.694289', 'T0SANDBOX:D0ALICE:1641396432.694289', '{"thread_id": "T0SANDBOX:D0ALICE:1641396432.694289"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (22, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1641396433.227271', 'T0SANDBOX:C0GENERAL:1641396433.227271', '{"thread_id": "T0SANDBOX:C0GENERAL:1641396433.227271"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (23, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1641396427.629671', 'T0SANDBOX:C0GENERAL:1641396427.629671', '{"thread_id": "T0SANDBOX:C0GENERAL:1641396427.629671"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (24, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1641396434.068566', 'T0SANDBOX:C0GENERAL:1641396434.068566', '{"thread_id": "T0SANDBOX:C0GENERAL:1641396434.068566"}', 'doing', NULL, 0, false, 1);

INSERT INTO public.procrastinate_workers OVERRIDING SYSTEM VALUE VALUES (1, '2022-01-05 15:27:14.059191+00');

INSERT INTO public.spend VALUES (1, 1641396427.672644, '{"at": 1641396427.672644, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (2, 1641396427.6903067, '{"at": 1641396427.6903067, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (3, 1641396427.8962858, '{"at": 1641396427.8962858, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (4, 1641396427.9351535, '{"at": 1641396427.9351535, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (5, 1641396428.4364073, '{"at": 1641396428.4364073, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (6, 1641396428.469207, '{"at": 1641396428.469207, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (7, 1641396428.4897492, '{"at": 1641396428.4897492, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (8, 1641396428.4925437, '{"at": 1641396428.4925437, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (9, 1641396428.696993, '{"at": 1641396428.696993, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (10, 1641396428.7169805, '{"at": 1641396428.7169805, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (11, 1641396428.7304337, '{"at": 1641396428.7304337, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (12, 1641396428.9032533, '{"at": 1641396428.9032533, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (13, 1641396429.039221, '{"at": 1641396429.039221, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (14, 1641396429.1398845, '{"at": 1641396429.1398845, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (15, 1641396429.1600366, '{"at": 1641396429.1600366, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (16, 1641396429.1730285, '{"at": 1641396429.1730285, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (17, 1641396429.1890094, '{"at": 1641396429.1890094, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (18, 1641396429.1922054, '{"at": 1641396429.1922054, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (19, 1641396429.202966, '{"at": 1641396429.202966, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"conversations.replies": 1, "chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (20, 1641396429.21806, '{"at": 1641396429.21806, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (21, 1641396429.2372437, '{"at": 1641396429.2372437, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.stopStream": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (22, 1641396429.3678124, '{"at": 1641396429.3678124, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (23, 1641396429.602497, '{"at": 1641396429.602497, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (24, 1641396429.8246236, '{"at": 1641396429.8246236, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (25, 1641396429.8468552, '{"at": 1641396429.8468552, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (26, 1641396429.8605907, '{"at": 1641396429.8605907, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (27, 1641396429.900629, '{"at": 1641396429.900629, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (28, 1641396429.9068866, '{"at": 1641396429.9068866, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (29, 1641396429.9191914, '{"at": 1641396429.9191914, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"conversations.replies": 1, "chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (30, 1641396430.157413, '{"at": 1641396430.157413, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (31, 1641396430.1748166, '{"at": 1641396430.1748166, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (32, 1641396430.3936577, '{"at": 1641396430.3936577, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (33, 1641396430.612971, '{"at": 1641396430.612971, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (34, 1641396430.6377592, '{"at": 1641396430.6377592, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (35, 1641396430.656397, '{"at": 1641396430.656397, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (36, 1641396430.6768792, '{"at": 1641396430.6768792, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (43, 1641396431.2832115, '{"at": 1641396431.2832115, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (47, 1641396431.336309, '{"at": 1641396431.336309, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (49, 1641396431.3621879, '{"at": 1641396431.3621879, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (52, 1641396432.1080456, '{"at": 1641396432.1080456, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (56, 1641396432.1588838, '{"at": 1641396432.1588838, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (57, 1641396432.1708674, '{"at": 1641396432.1708674, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"conversations.replies": 1, "chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (63, 1641396433.2222178, '{"at": 1641396433.2222178, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.appendStream": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (65, 1641396433.8247364, '{"at": 1641396433.8247364, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (37, 1641396430.68139, '{"at": 1641396430.68139, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (38, 1641396430.6942058, '{"at": 1641396430.6942058, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.update": 1, "chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (39, 1641396430.7131748, '{"at": 1641396430.7131748, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (41, 1641396430.8344336, '{"at": 1641396430.8344336, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (53, 1641396432.125474, '{"at": 1641396432.125474, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (54, 1641396432.1391244, '{"at": 1641396432.1391244, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (60, 1641396432.4635725, '{"at": 1641396432.4635725, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (61, 1641396432.686427, '{"at": 1641396432.686427, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (64, 1641396433.2888558, '{"at": 1641396433.2888558, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (40, 1641396430.7175689, '{"at": 1641396430.7175689, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.stopStream": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (42, 1641396431.0672574, '{"at": 1641396431.0672574, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (48, 1641396431.3467178, '{"at": 1641396431.3467178, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"conversations.replies": 1, "chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (50, 1641396431.861922, '{"at": 1641396431.861922, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.appendStream": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (58, 1641396432.3886404, '{"at": 1641396432.3886404, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (59, 1641396432.4012904, '{"at": 1641396432.4012904, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (62, 1641396432.7229729, '{"at": 1641396432.7229729, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (67, 1641396434.1001024, '{"at": 1641396434.1001024, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (68, 1641396434.2662709, '{"at": 1641396434.2662709, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (44, 1641396431.3028488, '{"at": 1641396431.3028488, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (45, 1641396431.3150475, '{"at": 1641396431.3150475, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (46, 1641396431.333025, '{"at": 1641396431.333025, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (51, 1641396431.8905826, '{"at": 1641396431.8905826, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (55, 1641396432.1551847, '{"at": 1641396432.1551847, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (66, 1641396434.0501535, '{"at": 1641396434.0501535, "replica": "6ba9d2b277f04d06bb8d4b8ebd55088e", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');

INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641396427.701344', 'C0GENERAL', '1641396427.701344', '["U0ALICE"]', 1, NULL, NULL, 'default', NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396428.442535', 'C0OPS', '1641396428.442535', '["U0ALICE"]', 2, 1641396488.7241235, NULL, 'default', 'ad1a1afd-7b28-437e-9671-7ff4a6ab2259', false, '1641396428.442535', '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641396427.629671', 'C0GENERAL', '1641396427.629671', '["U0ALICE"]', 2, 1641396494.08916, 1641396435.268333, 'default', '7801e116-635d-4b02-9fcc-71fd5adb287d', true, '1641396427.629671', '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396427.902948', 'C0OPS', '1641396427.902948', '["U0ALICE"]', 1, 1641396487.9232638, 1641396428.9411073, 'default', 'c127ea4b-bd7d-44cd-88c1-96e47695f128', false, '1641396427.902948', '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396431.866787', 'C0OPS', '1641396431.866787', '["U0ALICE"]', 1, 1641396492.1654932, 1641396433.4126637, 'default', 'd9935931-3ef7-4589-b0fd-e18b0b3e36c7', false, '1641396431.866787', '[1641396431.8985078, 1641396432.1611495]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396428.735423', 'C0OPS', '1641396428.735423', '["U0ALICE"]', 3, 1641396489.2443507, NULL, 'default', 'a1a6ac1c-7c7c-4480-839e-408f41e99dcd', false, '1641396428.735423', '[1641396428.913128, 1641396429.194304]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396429.231605', 'C0OPS', '1641396429.231605', '["U0ALICE"]', 2, 1641396490.138964, NULL, 'default', 'dfa01da5-5fcb-471e-93ab-ed5e91ac840f', false, '1641396429.231605', '[1641396429.614585, 1641396429.9098873]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396430.164324', 'C0OPS', '1641396430.164324', '["U0ALICE"]', 3, 1641396490.7224205, NULL, 'default', '5b42a7cd-5881-49f3-9943-7ee898b74843', false, '1641396430.164324', '[1641396430.4033895, 1641396430.684119]', 1641396430.6921582, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396430.841180', 'C0OPS', '1641396430.841180', '["U0ALICE"]', 3, 1641396491.3296673, 1641396432.3669994, 'default', '3dece948-a691-4910-bc2c-a1cf4c12e735', false, '1641396430.841180', '[1641396431.07656, 1641396431.3384767]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:D0ALICE:1641396432.694289', 'D0ALICE', '1641396432.694289', '["U0ALICE"]', 1, 1641396492.7118661, 1641396433.7308555, 'default', '82143259-35f9-428d-9c92-eee5747b2680', false, '1641396432.694289', '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641396433.227271', 'C0GENERAL', '1641396433.227271', '["U0ALICE"]', 1, 1641396493.2463875, 1641396435.0581806, 'default', 'd1c32c93-2320-43c9-9546-77ebd8ab96da', false, '1641396433.227271', '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641396434.068566', 'C0GENERAL', '1641396434.068566', '["U0BOB"]', 1, 1641396494.0907702, 1641396435.0939894, NULL, NULL, false, NULL, '[]', NULL, '[]');

INSERT INTO public.turn VALUES ('C0GENERAL:1641396427.629671', 'T0SANDBOX:C0GENERAL:1641396427.629671', '1641396427.629671', 'U0ALICE', true, '{}', 1641396427.637164, 0, 'done', false, 1641396427.6815193, 'ce212496-4819-44b8-a920-e45c41fdfabc', '[]', '[]', '{"0.0": {"digest": "ea2c9e691285e574be91c22fddade77d847a61266671d01c839a8041782cb8b1", "placeholder": false, "length": 8, "channel": "C0GENERAL", "thread_ts": "1641396427.629671", "at": 1641396427.692481, "ts": "1641396427.696223"}}', NULL, '""', 'completed', 1641396427.699788, 'person', 'author', NULL, 0, 1641396427.6994185, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396427.701344', 'T0SANDBOX:C0GENERAL:1641396427.701344', '1641396427.701344', 'U0ALICE', true, '{"text": "<@U0BOT> quick, the one that was not heard"}', 1641396427.7022738, 1, 'done', false, 1641396427.7266293, NULL, '[]', '[]', '{"0.notice": {"digest": "410439e7892f7e3a847ef9a94cd2a473b6039bd2f2bc689f47965be1021418e1", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396427.701344", "at": 1641396427.8982208, "ts": "1641396427.901998"}}', NULL, '""', 'doubtful', 1641396427.908142, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641396427.902948', 'T0SANDBOX:C0OPS:1641396427.902948', '1641396427.902948', 'U0ALICE', true, '{"text": "<@U0BOT> talk"}', 1641396427.9035573, 2, 'running', false, 1641396427.9284678, '6f055320-7f90-4198-bd02-2765228b7ea1', '[]', '[]', '{"0.0": {"digest": "", "placeholder": false, "length": 5, "channel": "C0OPS", "thread_ts": "1641396427.902948", "at": 1641396427.9369707, "ts": "1641396427.939792"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641396428.442535', 'T0SANDBOX:C0OPS:1641396428.442535', '1641396428.442535', 'U0ALICE', true, '{"text": "<@U0BOT> refund"}', 1641396428.443606, 3, 'parked', false, 1641396428.4616385, '8cb4fd9c-ba2e-48b9-9c1b-3970f8d8db37', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396428.442535", "at": 1641396428.47135, "ts": "1641396428.474599"}, "2ec54e90a0b4467ea63ed0b45d43c1e1.card": {"digest": "130b9915ac59feb74f0ca7dc95276182b0696e571cc9c9e20a06b04c9b36a89b", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396428.442535", "at": 1641396428.6988297, "ts": "1641396428.702586"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, 1641396428.477406, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641396429.231605', 'T0SANDBOX:C0OPS:1641396429.231605', '1641396429.231605', 'U0ALICE', true, '{"text": "<@U0BOT> refund"}', 1641396429.232273, 5, 'parked', false, 1641396429.2583103, '7f20ebea-e346-41b4-a06e-06d5f4c25643', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}, {"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396429.231605", "at": 1641396429.6051688, "ts": "1641396429.609980"}, "bbbf3d4ec5ed4890b05d4088ccc12abc.card": {"digest": "37771da5cbef793dfddb765ff375d4348afd1c034a7e3be1eddf6752bdaf5ddf", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396429.231605", "at": 1641396429.827007, "ts": "1641396429.831761"}, "22b4003ece0e4617911411d22f27a5be.card": {"digest": "6762e1b9249abfa695943c2213c1b4ac3143985c33e96bdbabee02fb06e2eb61", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396429.231605", "at": 1641396430.1796372, "ts": "1641396430.184154"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, 1641396429.614118, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641396428.735423', 'T0SANDBOX:C0OPS:1641396428.735423', '1641396428.735423', 'U0ALICE', true, '{"text": "<@U0BOT> refund and refund"}', 1641396428.7369785, 4, 'parked', false, 1641396428.758449, 'e7e9707c-2509-45a2-a68e-84ffcf6f66de', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}, {"answer": [32, "3fd3b8bb4380b431d84471a32fafe6293678c1a6edc32a35b40c5bb72b59a6d9"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396428.735423", "at": 1641396428.905111, "ts": "1641396428.909074"}, "f9caac0135514f5f95ea288c6ec2f386.card": {"digest": "90bb0911642162664376f0539cbd7cfef1192850e7e445f15a6e56ee906b7484", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396428.735423", "at": 1641396429.1416464, "ts": "1641396429.145452"}, "1.0": {"digest": "403c5c1f86dd467c2738d49289c1ff36a627b3644c88c03f9e55ee37b94f35e1", "streaming": false, "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396428.735423", "at": 1641396429.2206326, "ts": "1641396429.229547"}, "e0f360d328544971bc77153f1a0827b2.card": {"digest": "a2451a56d1e77c9d2f6a1692fcbb4d706ffdfb3ac84e848c58cadbee7b0dfe5a", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396428.735423", "at": 1641396429.369684, "ts": "1641396429.373616"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, 1641396428.9126613, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641396430.841180', 'T0SANDBOX:C0OPS:1641396430.841180', '1641396430.841180', 'U0ALICE', true, '{"text": "<@U0BOT> refund"}', 1641396430.8420818, 7, 'parked', false, 1641396430.860574, '57070a69-5e10-4732-96fa-6c3455f246e3', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396430.841180", "at": 1641396431.0690975, "ts": "1641396431.072835"}, "4e64e74b22e34e7e9c4ea54caa6cbe57.card": {"digest": "90bb0911642162664376f0539cbd7cfef1192850e7e445f15a6e56ee906b7484", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396430.841180", "at": 1641396431.2850304, "ts": "1641396431.288606"}, "1.0": {"digest": "", "streaming": true, "placeholder": false, "length": 5, "channel": "C0OPS", "thread_ts": "1641396430.841180", "at": 1641396431.3638923, "ts": "1641396431.366278"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, 1641396431.0761273, NULL, false);
INSERT INTO public.turn VALUES ('D0ALICE:1641396432.694289', 'T0SANDBOX:D0ALICE:1641396432.694289', '1641396432.694289', 'U0ALICE', true, '{"text": "talk"}', 1641396432.6948717, 9, 'running', false, 1641396432.7152138, 'a23c57b0-e14f-4587-8760-83790fb9491e', '[]', '[]', '{"0.0": {"digest": "", "streaming": true, "placeholder": false, "length": 5, "channel": "D0ALICE", "thread_ts": "1641396432.694289", "at": 1641396432.7258558, "ts": "1641396432.729952"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641396430.164324', 'T0SANDBOX:C0OPS:1641396430.164324', '1641396430.164324', 'U0ALICE', true, '{"text": "<@U0BOT> refund and refund"}', 1641396430.1649833, 6, 'parked', false, 1641396430.2132351, '88787b51-0c18-4832-9c16-09bfdee7ddf9', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}, {"answer": [32, "3fd3b8bb4380b431d84471a32fafe6293678c1a6edc32a35b40c5bb72b59a6d9"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396430.164324", "at": 1641396430.3956485, "ts": "1641396430.399292"}, "864b637b59d0490dad95ffa4a8dd6dbd.card": {"digest": "cea13b0e99f5db423e096b28795b156eae5f280995ea1c011c6779db5ea78b05", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396430.164324", "at": 1641396430.6150804, "ts": "1641396430.619104"}, "1.0": {"digest": "403c5c1f86dd467c2738d49289c1ff36a627b3644c88c03f9e55ee37b94f35e1", "streaming": false, "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396430.164324", "at": 1641396430.697494, "ts": "1641396430.707325"}, "22e1dd17c77f437ba054810c252f1859.card": {"digest": "c3ef661cc61d1a176e8fb27f4a48a8320619a7ae3cfe8a65a4dcefd058b0efb8", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396430.164324", "at": 1641396430.836697, "ts": "1641396430.840766"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, 1641396430.4029195, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641396431.866787', 'T0SANDBOX:C0OPS:1641396431.866787', '1641396431.866787', 'U0ALICE', true, '{"text": "<@U0BOT> refund"}', 1641396431.8682199, 8, 'running', false, 1641396431.8826137, 'b3845093-5923-48a4-b5d7-e546831ac81c', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396431.866787", "at": 1641396431.8919933, "ts": "1641396431.895239"}, "44706d8fdf144d0ab90663c34213fdcb.card": {"digest": "6d9ae143e47399d6ca81881cf3298969f9bfc6a5257a6be196fc5a45369c9d7b", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396431.866787", "at": 1641396432.1100066, "ts": "1641396432.113574"}, "1.0": {"digest": "", "placeholder": false, "length": 5, "channel": "C0OPS", "thread_ts": "1641396431.866787", "at": 1641396432.3933735, "ts": "1641396432.403819"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, 1641396431.898114, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396434.068566', 'T0SANDBOX:C0GENERAL:1641396434.068566', '1641396434.068566', 'U0BOB', true, '{}', 1641396434.0699008, 0, 'telling', false, NULL, NULL, '[]', '[]', '{}', NULL, '"Mention me or send me a DM, and the agent answers in the thread. Each thread is one conversation. Once you have mentioned me in a thread, plain replies reach me too.\nThese are commands when they are the whole message:\n\u2022 `stop` ends the answer that is running, and keeps the text so far\n\u2022 `reset` starts a fresh conversation in this thread\n\u2022 `mute` makes me answer only mentions here, until you mention me with `unmute`\n\u2022 `pending` lists the approvals that are waiting for you\n\u2022 `help` shows this\nA message that is waiting its turn can still be edited, or deleted to withdraw it."', 'command', NULL, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396434.059596', 'T0SANDBOX:C0GENERAL:1641396427.629671', '1641396434.059596', 'U0ALICE', true, '{}', 1641396434.0605173, 8, 'telling', false, NULL, NULL, '[]', '[]', '{"notice": {"digest": "54c50a71bf83f285645ddd4c213cdf0d99087a300cae1dd590342f00ce1c614a", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396427.629671", "at": 1641396434.2681024}}', NULL, '"I will answer only mentions in this thread, until someone mentions me with `unmute`."', 'command', NULL, 'person', 'thread', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396433.227271', 'T0SANDBOX:C0GENERAL:1641396433.227271', '1641396433.227271', 'U0ALICE', true, '{"text": "<@U0BOT> silent"}', 1641396433.2278783, 10, 'running', false, 1641396433.2491415, 'c4d255a7-1d0d-470f-83aa-bdf2c2a0262e', '[]', '[]', '{"0.0": {"digest": "", "placeholder": true, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396433.227271", "at": 1641396434.0524945, "ts": "1641396434.057128"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, NULL, NULL, false);

INSERT INTO public.turn_usage VALUES ('C0GENERAL:1641396427.629671/0', 1641396427.637164, 'default', 'U0ALICE', 'completed', 0.062, 0.063);
INSERT INTO public.turn_usage VALUES ('C0GENERAL:1641396427.701344/0', 1641396427.7022738, 'default', 'U0ALICE', 'doubtful', NULL, 0.206);

SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 43, true);

SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 24, true);

SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);

SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, true);

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);

ALTER TABLE ONLY public.audit_action
    ADD CONSTRAINT audit_action_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.conversation
    ADD CONSTRAINT conversation_pkey PRIMARY KEY (thread_id, person);

ALTER TABLE ONLY public.device_flow
    ADD CONSTRAINT device_flow_pkey PRIMARY KEY (person);

ALTER TABLE ONLY public.firing
    ADD CONSTRAINT firing_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.gate
    ADD CONSTRAINT gate_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.login
    ADD CONSTRAINT login_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.policy_file
    ADD CONSTRAINT policy_file_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_unique UNIQUE (task_name, periodic_id, defer_timestamp);

ALTER TABLE ONLY public.procrastinate_workers
    ADD CONSTRAINT procrastinate_workers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.rating
    ADD CONSTRAINT rating_pkey PRIMARY KEY (run_id, person);

ALTER TABLE ONLY public.signal
    ADD CONSTRAINT signal_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.spend
    ADD CONSTRAINT spend_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.thread
    ADD CONSTRAINT thread_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.trigger_lock
    ADD CONSTRAINT trigger_lock_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.turn
    ADD CONSTRAINT turn_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.turn_usage
    ADD CONSTRAINT turn_usage_pkey PRIMARY KEY (id);

CREATE INDEX idx_procrastinate_jobs_worker_not_null ON public.procrastinate_jobs USING btree (worker_id) WHERE ((worker_id IS NOT NULL) AND (status = 'doing'::public.procrastinate_job_status));

CREATE INDEX idx_procrastinate_workers_last_heartbeat ON public.procrastinate_workers USING btree (last_heartbeat);

CREATE INDEX ix_audit_at ON public.audit USING btree (at);

CREATE INDEX ix_firing_trigger ON public.firing USING btree (trigger, effect, posted_at);

CREATE INDEX ix_gate_state ON public.gate USING btree (state);

CREATE INDEX ix_gate_turn_id ON public.gate USING btree (turn_id);

CREATE INDEX ix_signal_thread_id ON public.signal USING btree (thread_id);

CREATE INDEX ix_thread_wake_at ON public.thread USING btree (wake_at);

CREATE INDEX ix_turn_author ON public.turn USING btree (author, received_at);

CREATE INDEX ix_turn_ended_at ON public.turn USING btree (ended_at);

CREATE INDEX ix_turn_thread ON public.turn USING btree (thread_id, state);

CREATE INDEX ix_turn_usage_at ON public.turn_usage USING btree (at);

CREATE INDEX procrastinate_events_job_id_fkey_v1 ON public.procrastinate_events USING btree (job_id);

CREATE INDEX procrastinate_jobs_id_lock_idx_v1 ON public.procrastinate_jobs USING btree (id, lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));

CREATE UNIQUE INDEX procrastinate_jobs_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = 'doing'::public.procrastinate_job_status);

CREATE INDEX procrastinate_jobs_priority_idx_v1 ON public.procrastinate_jobs USING btree (priority DESC, id) WHERE (status = 'todo'::public.procrastinate_job_status);

CREATE INDEX procrastinate_jobs_queue_name_idx_v1 ON public.procrastinate_jobs USING btree (queue_name);

CREATE UNIQUE INDEX procrastinate_jobs_queueing_lock_idx_v1 ON public.procrastinate_jobs USING btree (queueing_lock) WHERE (status = 'todo'::public.procrastinate_job_status);

CREATE INDEX procrastinate_periodic_defers_job_id_fkey_v1 ON public.procrastinate_periodic_defers USING btree (job_id);

CREATE TRIGGER procrastinate_jobs_notify_queue_job_aborted_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.abort_requested = false) AND (new.abort_requested = true) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_notify_queue_abort_job_v1();

CREATE TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_notify_queue_job_inserted_v1();

CREATE TRIGGER procrastinate_trigger_abort_requested_events_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.abort_requested = true)) EXECUTE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1();

CREATE TRIGGER procrastinate_trigger_delete_jobs_v1 BEFORE DELETE ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_unlink_periodic_defers_v1();

CREATE TRIGGER procrastinate_trigger_scheduled_events_v1 AFTER INSERT OR UPDATE ON public.procrastinate_jobs FOR EACH ROW WHEN (((new.scheduled_at IS NOT NULL) AND (new.status = 'todo'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1();

CREATE TRIGGER procrastinate_trigger_status_events_insert_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1();

CREATE TRIGGER procrastinate_trigger_status_events_update_v1 AFTER UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_update_v1();

ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.procrastinate_workers(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id);
