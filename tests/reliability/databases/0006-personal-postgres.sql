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

INSERT INTO public.audit VALUES ('03141b4c45784883a34e19252c0684d6', 1641396443.0550485, 'vote', 'U0BOB', '""', '6e30e32f5df6427895a97327f9495d8d', 'anon-vppbxt', 'default', 'C0GENERAL', '2957a35b-646f-4608-8181-601100144b8a', '6ae7c7b481fa35e1b2d08933dbf0fedb1bb6080691f370150543bca5307a451e', 'http://127.0.0.1:40255/archives/C0GENERAL/p1641396442975670');
INSERT INTO public.audit VALUES ('1ac4634b15d6473db109354dda72b3ff', 1641396443.0639095, 'approved', 'anon-vppbxt', '"U0BOB anon-vppbxt"', '6e30e32f5df6427895a97327f9495d8d', 'anon-vppbxt', 'default', 'C0GENERAL', '2957a35b-646f-4608-8181-601100144b8a', '6ae7c7b481fa35e1b2d08933dbf0fedb1bb6080691f370150543bca5307a451e', 'http://127.0.0.1:40255/archives/C0GENERAL/p1641396442975670');
INSERT INTO public.audit VALUES ('3d4e5dd4d59244e2bdd713019a00c853', 1641396443.0113463, 'opened', 'anon-vppbxt', '"action"', '6e30e32f5df6427895a97327f9495d8d', 'anon-vppbxt', 'default', 'C0GENERAL', '2957a35b-646f-4608-8181-601100144b8a', '6ae7c7b481fa35e1b2d08933dbf0fedb1bb6080691f370150543bca5307a451e', 'http://127.0.0.1:40255/archives/C0GENERAL/p1641396442975670');
INSERT INTO public.audit VALUES ('843a6d25e0bf4d089ef328115171db34', 1641396443.0812416, 'sending', '', '""', '6e30e32f5df6427895a97327f9495d8d', 'anon-vppbxt', 'default', 'C0GENERAL', '2957a35b-646f-4608-8181-601100144b8a', '6ae7c7b481fa35e1b2d08933dbf0fedb1bb6080691f370150543bca5307a451e', 'http://127.0.0.1:40255/archives/C0GENERAL/p1641396442975670');
INSERT INTO public.audit VALUES ('a551c37ac599453289a421d4e31c03a7', 1641396443.0638118, 'vote', 'anon-vppbxt', '""', '6e30e32f5df6427895a97327f9495d8d', 'anon-vppbxt', 'default', 'C0GENERAL', '2957a35b-646f-4608-8181-601100144b8a', '6ae7c7b481fa35e1b2d08933dbf0fedb1bb6080691f370150543bca5307a451e', 'http://127.0.0.1:40255/archives/C0GENERAL/p1641396442975670');
INSERT INTO public.audit VALUES ('b3953bbfcd154c308d189a04c4e4d802', 1641396443.087204, 'taken', '', '""', '6e30e32f5df6427895a97327f9495d8d', 'anon-vppbxt', 'default', 'C0GENERAL', '2957a35b-646f-4608-8181-601100144b8a', '6ae7c7b481fa35e1b2d08933dbf0fedb1bb6080691f370150543bca5307a451e', 'http://127.0.0.1:40255/archives/C0GENERAL/p1641396442975670');
INSERT INTO public.audit VALUES ('1608b5e6ffff4b0d8888084f976ff05d', 1641396444.63119, 'opened', 'U0ALICE', '"action"', '4024a3a253bc4c0ebf4195b0b7ee1df0', 'U0ALICE', 'default', 'C0GENERAL', '2445d6f0-c4e4-4d1c-8365-cfd6f3ce2770', '22bb6ef952f7df7f8750f63adbb9e668da9666055a003bf74170e015de470395', 'http://127.0.0.1:40255/archives/C0GENERAL/p1641396444518127');
INSERT INTO public.audit VALUES ('1b1dc7e609794b8e9227918af115480b', 1641396444.7943692, 'vote', 'U0BOB', '""', '4024a3a253bc4c0ebf4195b0b7ee1df0', 'U0ALICE', 'default', 'C0GENERAL', '2445d6f0-c4e4-4d1c-8365-cfd6f3ce2770', '22bb6ef952f7df7f8750f63adbb9e668da9666055a003bf74170e015de470395', 'http://127.0.0.1:40255/archives/C0GENERAL/p1641396444518127');
INSERT INTO public.audit VALUES ('92f42667a1034b09b655f578dc1d69d2', 1641396444.8402948, 'opened', 'U0ALICE', '"either"', 'f3932112f2734b8589562c00faf1b0c9', 'U0ALICE', 'default', 'C0GENERAL', '5d78e015-1ded-40c1-a803-0c32841bfe9c', '44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854', 'http://127.0.0.1:40255/archives/C0GENERAL/p1641396444817705');
INSERT INTO public.audit VALUES ('89fdbf9609854f2b98234a21bfc653de', 1641396444.9970171, 'reply_held', 'U0ALICE', '"only staging"', 'f3932112f2734b8589562c00faf1b0c9', 'U0ALICE', 'default', 'C0GENERAL', '5d78e015-1ded-40c1-a803-0c32841bfe9c', '44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854', 'http://127.0.0.1:40255/archives/C0GENERAL/p1641396444817705');
INSERT INTO public.audit VALUES ('81aabc593b0a4bd9b7d215323d2c06b2', 1641396445.0264907, 'vote', 'U0BOB', '""', 'f3932112f2734b8589562c00faf1b0c9', 'U0ALICE', 'default', 'C0GENERAL', '5d78e015-1ded-40c1-a803-0c32841bfe9c', '44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854', 'http://127.0.0.1:40255/archives/C0GENERAL/p1641396444817705');

INSERT INTO public.audit_action VALUES ('6ae7c7b481fa35e1b2d08933dbf0fedb1bb6080691f370150543bca5307a451e', '[{"erased": true}]');
INSERT INTO public.audit_action VALUES ('22bb6ef952f7df7f8750f63adbb9e668da9666055a003bf74170e015de470395', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "24a1b5ee-9c3c-4551-b3f1-c54135e5627f", "tool": "refund_order", "arguments": {"order": 4471}}}]');
INSERT INTO public.audit_action VALUES ('44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854', '[{"text": "Which one?"}]');

INSERT INTO public.conversation VALUES ('T0SANDBOX:C0OPS:1641396443.762432', '', '', NULL, 'a750c035-9888-444a-b446-9b3a7841266e', '1641396443.762432', '0', '["1641396443.762432"]', '[]');
INSERT INTO public.conversation VALUES ('T0SANDBOX:C0OPS:1641396443.812508', '', '', NULL, 'cac42208-1b3e-4ffe-9406-a833097b4498', '1641396443.812508', '0', '["1641396443.812508"]', '[]');
INSERT INTO public.conversation VALUES ('T0SANDBOX:C0GENERAL:1641396444.518127', 'U0ALICE', 'b595101af3afe93343acb7181bc1593573485685c06d714e9a9398b0207f8952', NULL, '3ca5c2d3-2b1c-49e9-98b7-0dbcff432ff7', '1641396444.603763', '0', '["1641396444.518127", "1641396444.603763"]', '["1641396444.574791"]');
INSERT INTO public.conversation VALUES ('T0SANDBOX:C0GENERAL:1641396444.817705', 'U0ALICE', 'b595101af3afe93343acb7181bc1593573485685c06d714e9a9398b0207f8952', NULL, '5b1b422f-305f-44a3-93f6-60d7945db30e', '1641396444.817705', '0', '["1641396444.817705"]', '[]');

INSERT INTO public.device_flow VALUES ('U0BOB', 'gAAAAABh1bjcUPlPqKd4kXocWNrtj78vIKBpTYNU4UMwPI4H8Ksfg04EOF4zBJ00Fg-k7t_uTeMT5FYt7ITlaap93nSIyZsB3IJFXrSz2TMsltiC1MUqslTIzL3zJBLunwEcrWNvCFQoqIJHv3G6N_f4vNGf2pwNjpId2EcjV1VpTpzW7H5cSJJXtACd2tiH77F5bamD-MFyPxgIrt-oRMBJFAD0HSTY-WuttBL00UEqVzhDXFSp7SSTiToo6XiaG81CEA9jAWbWnONJdIe0Xasf7AqrA-7Shs6x1LP3v9hIyw9rhZO1fLv807qbYXA08NnzvUmuFr1X', 0.2, 1641396445.2150965, 11641396444.59463, NULL, NULL);

INSERT INTO public.firing VALUES ('C0OPS:1641396443.762432', 'alerts', 'run', '7917f1dd6232663cab385eeb3ec3e6ee9ce87ba859701e0ac7e4e87a047e064c', NULL, 1641396443.762432, 1641396443.7716024);
INSERT INTO public.firing VALUES ('C0OPS:1641396443.812508', 'alerts', 'run', '820a13d37dfabf1016bc0d0dda260463afcb94a234aebeff183ff0d8fedce4f3', NULL, 1641396443.812508, 1641396443.8158698);
INSERT INTO public.firing VALUES ('C0OPS:1641396444.046908', 'alerts', 'point', '820a13d37dfabf1016bc0d0dda260463afcb94a234aebeff183ff0d8fedce4f3', 'C0OPS:1641396443.812508', 1641396444.046908, 1641396444.052079);

INSERT INTO public.gate VALUES ('f3932112f2734b8589562c00faf1b0c9', 'T0SANDBOX:C0GENERAL:1641396444.817705', 'C0GENERAL:1641396444.817705', 'U0ALICE', 'default', '5d78e015-1ded-40c1-a803-0c32841bfe9c', 'a1f2b7c3710ecbe52eb05a631973b1de7dcefe0a52976237114479f09bb69666', 'either', '[{"text": "Which one?"}]', 'open', 1641396444.8401284, 1641396505.0302327, false, '["U0BOB"]', NULL, '[]', '""', '[]', '""', NULL, '{"number": 1, "turn_id": "C0GENERAL:1641396444.984023", "author": "U0ALICE", "edited_ts": "0", "text": "only staging", "file_names": [], "is_held": true}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('4024a3a253bc4c0ebf4195b0b7ee1df0', 'T0SANDBOX:C0GENERAL:1641396444.518127', 'C0GENERAL:1641396444.603763', 'U0ALICE', 'default', '2445d6f0-c4e4-4d1c-8365-cfd6f3ce2770', 'f5c7799616bf3838a685c8052053831cdd98af4efb1773edf75b42de7f2f0edd', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "24a1b5ee-9c3c-4551-b3f1-c54135e5627f", "tool": "refund_order", "arguments": {"order": 4471}}}]', 'open', 1641396444.6309917, 1641396504.8006551, false, '["U0BOB"]', NULL, '[]', '""', '[]', '""', NULL, '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');

INSERT INTO public.login VALUES ('U0ALICE', 'gAAAAABh1bjc_ICabQXo7BAsaXbebkK6FOqIjIy07TMyT_kR0fQqPdJGyWK2tvINJbmvdipev1ybpS0XvN_FoPIPYrStZt8NYZyhY5qWcMVsBriNEMtEvPF9Ucm_wjIuwbykT3I5xetadzKMkMM1_qpkr4XhBfjOVycjj6nxMBKaeXqp-l67geGmPNYSvljfTP3YOSyghC3kfJFctKwK6jAZ-0IV5exyCmvr7GBKighU2b1SApdYY-zIJP45xKCd31T9bFZIdE51yeCjrNPm678BR4RYq17VytALm9iEpJe7V6c_5QuhTgOgq2gzyC6Nl7FcRykfKbw0w04_d7o0eOdNXo62DR8IpVOTQwvhlIhLh8uOjtLNRM4gGWwf8DQr3FyJytHthOY0dkpdVA2ZqSD-zw4_zZvHrePcJFBueX4IDzTmQw4D9veguEHxNeA4kYxhE3kUfBfkuxCAZ50Ks3aVO6wKa86g4c-O2Y57ykyDM5kvwn3_b46cZ0DukQlq6UFQefTF60fn9Ewhd1ysOIUbt0f0QlijXKzjBlbOQgNd1hRQAucDsZlCUP7khrLq_OnBcvWK9KeaaNuokUwuGFk7bGCtU7PgL-ZdTrlYI9WiagjBtlexogcszBr286Sr6uDR1yWC4TDS', 0);

INSERT INTO public.policy_file VALUES (1, '"/srv/bridge/bridge.toml"');

INSERT INTO public.procrastinate_events VALUES (25, 14, 'deferred', '2022-01-05 15:27:24.990113+00');
INSERT INTO public.procrastinate_events VALUES (26, 16, 'deferred', '2022-01-05 15:27:25.03967+00');

INSERT INTO public.procrastinate_jobs VALUES (14, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1641396444.817705', 'T0SANDBOX:C0GENERAL:1641396444.817705', '{"thread_id": "T0SANDBOX:C0GENERAL:1641396444.817705"}', 'todo', NULL, 0, false, NULL);
INSERT INTO public.procrastinate_jobs VALUES (16, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1641396444.518127', 'T0SANDBOX:C0GENERAL:1641396444.518127', '{"thread_id": "T0SANDBOX:C0GENERAL:1641396444.518127"}', 'todo', NULL, 0, false, NULL);

INSERT INTO public.rating VALUES ('C0GENERAL:1641396442.975670/1', 'anon-vppbxt', 1641396443.110506, false, '""', 'http://127.0.0.1:40255/archives/C0GENERAL/p1641396443097647?thread_ts=1641396442.975670');
INSERT INTO public.rating VALUES ('C0GENERAL:1641396444.518127/0', 'U0ALICE', 1641396444.565029, false, '"Too little about owls."', 'http://127.0.0.1:40255/archives/C0GENERAL/p1641396444555547?thread_ts=1641396444.518127');

INSERT INTO public.spend VALUES (1, 1641396442.7402303, '{"at": 1641396442.7402303, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (2, 1641396442.76153, '{"at": 1641396442.76153, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (3, 1641396442.9691217, '{"at": 1641396442.9691217, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (4, 1641396443.0254016, '{"at": 1641396443.0254016, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (5, 1641396443.0309093, '{"at": 1641396443.0309093, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (6, 1641396443.0521426, '{"at": 1641396443.0521426, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (7, 1641396443.0618148, '{"at": 1641396443.0618148, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (8, 1641396443.0716152, '{"at": 1641396443.0716152, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (9, 1641396443.077097, '{"at": 1641396443.077097, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"conversations.replies": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (10, 1641396443.090356, '{"at": 1641396443.090356, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (11, 1641396443.1017003, '{"at": 1641396443.1017003, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.stopStream": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (12, 1641396443.1172166, '{"at": 1641396443.1172166, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"views.open": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (13, 1641396443.8003242, '{"at": 1641396443.8003242, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (14, 1641396444.0355546, '{"at": 1641396444.0355546, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (15, 1641396444.2627485, '{"at": 1641396444.2627485, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (16, 1641396444.2877753, '{"at": 1641396444.2877753, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"users.info": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (17, 1641396444.2999136, '{"at": 1641396444.2999136, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (18, 1641396444.5110042, '{"at": 1641396444.5110042, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (19, 1641396444.546665, '{"at": 1641396444.546665, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"STREAM": 0, "EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (20, 1641396444.5509148, '{"at": 1641396444.5509148, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (21, 1641396444.570871, '{"at": 1641396444.570871, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"views.open": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (22, 1641396444.5978587, '{"at": 1641396444.5978587, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (23, 1641396444.6193454, '{"at": 1641396444.6193454, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"conversations.replies": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (24, 1641396444.7729073, '{"at": 1641396444.7729073, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (25, 1641396444.7916815, '{"at": 1641396444.7916815, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"users.info": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (26, 1641396444.8097618, '{"at": 1641396444.8097618, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.update": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (27, 1641396444.9788115, '{"at": 1641396444.9788115, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (28, 1641396444.9953442, '{"at": 1641396444.9953442, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"users.info": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (29, 1641396445.0020833, '{"at": 1641396445.0020833, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (30, 1641396445.0081418, '{"at": 1641396445.0081418, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.update": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (31, 1641396445.0247416, '{"at": 1641396445.0247416, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"users.info": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (32, 1641396445.0342243, '{"at": 1641396445.0342243, "replica": "6c177069dce24183a575c51d022d1ae2", "calls": {"chat.update": 1}, "started": 0, "seats": {"STREAM": 0}, "pauses": {}, "returned": []}');

INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396443.812508', 'C0OPS', '1641396443.812508', '[]', 1, NULL, NULL, 'default', NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396444.046908', 'C0OPS', '1641396444.046908', '[]', 1, NULL, NULL, NULL, NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641396442.701066', 'C0GENERAL', '1641396442.701066', '[]', 1, NULL, NULL, NULL, NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641396442.975670', 'C0GENERAL', '1641396442.975670', '[]', 3, NULL, NULL, 'default', NULL, false, NULL, '[1641396443.011094, 1641396443.0638533]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641396444.272490', 'C0GENERAL', '1641396444.272490', '["U0ALICE"]', 1, NULL, NULL, NULL, NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396443.762432', 'C0OPS', '1641396443.762432', '[]', 1, NULL, NULL, 'default', NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641396444.518127', 'C0GENERAL', '1641396444.518127', '["U0ALICE", "U0BOB"]', 2, 1641396504.9535942, 1641396445.9536836, 'default', NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641396444.817705', 'C0GENERAL', '1641396444.817705', '["U0ALICE"]', 1, 1641396505.0224776, 1641396446.037982, 'default', NULL, false, NULL, '[]', NULL, '["1641396444.984023"]');

INSERT INTO public.trigger_lock VALUES ('alerts');

INSERT INTO public.turn VALUES ('C0GENERAL:1641396442.701066', 'T0SANDBOX:C0GENERAL:1641396442.701066', '1641396442.701066', 'anon-vppbxt', true, '{}', 1641396442.703791, 0, 'done', false, NULL, NULL, '[]', '[]', '{}', NULL, '""', 'command', 1641396442.972287, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396442.975670', 'T0SANDBOX:C0GENERAL:1641396442.975670', '1641396442.975670', 'anon-vppbxt', true, '{}', 1641396442.976892, 1, 'done', false, 1641396443.0031857, NULL, '[]', '[{}]', '{"6e30e32f5df6427895a97327f9495d8d.card": {"digest": "18d32ce2b892ebcdaf498d2d0950ad10c53d3da9edbabb5221016fd872cd249c", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396442.975670", "at": 1641396443.0319116, "ts": "1641396443.034794"}, "1.0": {"digest": "27ddb57553bd7f20580ad232409140c0145bbcf93e2f395aa1ef365b6c291f8e", "streaming": false, "placeholder": false, "length": 9, "channel": "C0GENERAL", "thread_ts": "1641396442.975670", "at": 1641396443.0932162, "ts": "1641396443.097647"}}', NULL, '""', 'completed', 1641396443.1047099, 'person', 'author', NULL, 0, NULL, NULL, true);
INSERT INTO public.turn VALUES ('C0OPS:1641396443.762432', 'T0SANDBOX:C0OPS:1641396443.762432', '1641396443.762432', 'B0ALERTS', true, '{}', 1641396443.7635367, 0, 'done', false, 1641396443.7920694, 'f37a2218-7a1c-4bbe-a3ea-d02d622b20bc', '[]', '[]', '{"0.0": {"digest": "fea707e5408434bba3c63d7bcb7cfd0db27a3beb2a29d77186b98f5bbb4eb096", "placeholder": false, "length": 23, "channel": "C0OPS", "thread_ts": "1641396443.762432", "at": 1641396443.8015032, "ts": "1641396443.804464"}}', NULL, '""', 'completed', 1641396443.807156, 'automation', 'author', NULL, 0, 1641396443.8069568, 'alerts', true);
INSERT INTO public.turn VALUES ('C0OPS:1641396444.046908', 'T0SANDBOX:C0OPS:1641396444.046908', '1641396444.046908', 'B0ALERTS', true, '{}', 1641396444.0475352, 2, 'done', false, NULL, NULL, '[]', '[]', '{"notice": {"digest": "8d9413836a5cc616b07a23325bd179f85e0f75da262426ee9cea59dd32ab0454", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396444.046908", "at": 1641396444.2644405, "ts": "1641396444.268187"}}', NULL, '"This has come up already. See <http://127.0.0.1:40255/archives/C0OPS/p1641396443812508|its thread>."', 'unsent', 1641396444.2710917, 'automation', 'author', NULL, 0, NULL, 'alerts', false);
INSERT INTO public.turn VALUES ('C0OPS:1641396443.812508', 'T0SANDBOX:C0OPS:1641396443.812508', '1641396443.812508', 'B0ALERTS', true, '{}', 1641396443.813025, 1, 'done', false, 1641396443.8301923, 'ea78bb3d-0e09-458e-9424-5783808581ed', '[]', '[]', '{"0.0": {"digest": "1c0d7130c2ced9d0aa90aac4f0adfaa809ce7f6508af3055b498d32e6e66cbcf", "placeholder": false, "length": 23, "channel": "C0OPS", "thread_ts": "1641396443.812508", "at": 1641396444.037132, "ts": "1641396444.040929"}}', NULL, '""', 'completed', 1641396444.044535, 'automation', 'author', NULL, 0, 1641396444.0441961, 'alerts', true);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396444.272490', 'T0SANDBOX:C0GENERAL:1641396444.272490', '1641396444.272490', 'U0ALICE', true, '{}', 1641396444.2742436, 0, 'done', false, NULL, NULL, '[]', '[]', '{}', NULL, '""', 'command', 1641396444.5147338, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396444.603763', 'T0SANDBOX:C0GENERAL:1641396444.518127', '1641396444.603763', 'U0ALICE', true, '{"text": "<@U0BOT> refund it"}', 1641396444.604197, 2, 'parked', false, 1641396444.6225696, '2445d6f0-c4e4-4d1c-8365-cfd6f3ce2770', '[]', '[{"working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"4024a3a253bc4c0ebf4195b0b7ee1df0.card": {"digest": "d4ddc44f4e078fb1c121e24774ed5bdca15831ced1648d9270176bad5d3bed10", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396444.518127", "at": 1641396444.7746356, "ts": "1641396444.778269"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, NULL, NULL, true);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396444.574791', 'T0SANDBOX:C0GENERAL:1641396444.518127', '1641396444.574791', 'U0BOB', true, '{"text": "<@U0BOT> bats"}', 1641396444.5753553, 0, 'logging_in', false, NULL, NULL, '[]', '[]', '{}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, NULL, NULL, true);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396444.518127', 'T0SANDBOX:C0GENERAL:1641396444.518127', '1641396444.518127', 'U0ALICE', true, '{}', 1641396444.5189798, 1, 'done', false, 1641396444.539953, 'caaec3ba-9e53-404b-ba2a-543c5234992d', '[]', '[]', '{"0.0": {"digest": "3f69132ca4c1e2124f755ecd55d11248270b2c537e47ddb8f737d4dfa3d98609", "placeholder": false, "length": 11, "channel": "C0GENERAL", "thread_ts": "1641396444.518127", "at": 1641396444.5520096, "ts": "1641396444.555547"}}', NULL, '""', 'completed', 1641396444.559238, 'person', 'author', NULL, 0, 1641396444.5588918, NULL, true);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396444.984023', 'T0SANDBOX:C0GENERAL:1641396444.817705', '1641396444.984023', 'U0ALICE', false, '{}', 1641396444.9851382, 4, 'done', false, NULL, NULL, '[]', '[]', '{}', NULL, '""', 'reply', 1641396444.996775, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396444.817705', 'T0SANDBOX:C0GENERAL:1641396444.817705', '1641396444.817705', 'U0ALICE', true, '{"text": "<@U0BOT> choose"}', 1641396444.8183126, 3, 'parked', false, 1641396444.8350413, '5d78e015-1ded-40c1-a803-0c32841bfe9c', '[]', '[{"working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"f3932112f2734b8589562c00faf1b0c9.card": {"digest": "0b6da4c533ebb689cd938914d5d6c05a4c673889164c4032948652db89f31c40", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396444.817705", "at": 1641396444.9799967, "ts": "1641396444.983677"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, NULL, NULL, true);

INSERT INTO public.turn_usage VALUES ('C0GENERAL:1641396442.975670/1', 1641396442.976892, 'default', 'anon-vppbxt', 'completed', NULL, 0.128);
INSERT INTO public.turn_usage VALUES ('C0OPS:1641396443.762432/0', 1641396443.7635367, 'default', '', 'completed', 0.043, 0.044);
INSERT INTO public.turn_usage VALUES ('C0OPS:1641396443.812508/0', 1641396443.813025, 'default', '', 'completed', 0.231, 0.232);
INSERT INTO public.turn_usage VALUES ('C0GENERAL:1641396444.518127/0', 1641396444.5189798, 'default', 'U0ALICE', 'completed', 0.04, 0.04);

SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 26, true);

SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 17, true);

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
