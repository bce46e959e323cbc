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

INSERT INTO public.audit VALUES ('9d8c981422634d29950fb4af062c4f4c', 1641396244.6790829, 'opened', 'U0ALICE', '"action"', '4ee20c33ec4d48cbadea78072553245f', 'U0ALICE', 'default', 'C0OPS', '6110a040-2417-4516-99f4-f7b930bf81ff', '987e0267f5cd2b232661c90f85a7687f2fcd35a17abb22bc00c616e6aa34672b', 'http://127.0.0.1:38695/archives/C0OPS/p1641396244637319');
INSERT INTO public.audit VALUES ('73dcacffacc3404099d264bf45bcea55', 1641396244.9362957, 'vote', 'U0BOB', '""', '4ee20c33ec4d48cbadea78072553245f', 'U0ALICE', 'default', 'C0OPS', '6110a040-2417-4516-99f4-f7b930bf81ff', '987e0267f5cd2b232661c90f85a7687f2fcd35a17abb22bc00c616e6aa34672b', 'http://127.0.0.1:38695/archives/C0OPS/p1641396244637319');
INSERT INTO public.audit VALUES ('0869085b65c24e24a80eb293364c25b9', 1641396245.134096, 'opened', 'U0ALICE', '"action"', '12a39ec32f024233a34c4e94d73c479f', 'U0ALICE', 'default', 'C0OPS', '662f7617-c30c-46e5-ac0f-d83b63b100f0', 'cf68e36fd9c1745dc5a93b54c805cf326690dba0d303f3893af5cc9e05afc27f', 'http://127.0.0.1:38695/archives/C0OPS/p1641396244959020');
INSERT INTO public.audit VALUES ('89e09945be794fe5920ef778662979dc', 1641396245.3621266, 'vote', 'U0BOB', '""', '12a39ec32f024233a34c4e94d73c479f', 'U0ALICE', 'default', 'C0OPS', '662f7617-c30c-46e5-ac0f-d83b63b100f0', 'cf68e36fd9c1745dc5a93b54c805cf326690dba0d303f3893af5cc9e05afc27f', 'http://127.0.0.1:38695/archives/C0OPS/p1641396244959020');
INSERT INTO public.audit VALUES ('600e50451bd54198b6e518bfaa02c2ca', 1641396245.3990443, 'vote', 'U0DANA', '""', '12a39ec32f024233a34c4e94d73c479f', 'U0ALICE', 'default', 'C0OPS', '662f7617-c30c-46e5-ac0f-d83b63b100f0', 'cf68e36fd9c1745dc5a93b54c805cf326690dba0d303f3893af5cc9e05afc27f', 'http://127.0.0.1:38695/archives/C0OPS/p1641396244959020');
INSERT INTO public.audit VALUES ('3dad2966a7c44fcd8034060bc13f8bfe', 1641396245.3991787, 'approved', 'U0DANA', '"U0BOB U0DANA"', '12a39ec32f024233a34c4e94d73c479f', 'U0ALICE', 'default', 'C0OPS', '662f7617-c30c-46e5-ac0f-d83b63b100f0', 'cf68e36fd9c1745dc5a93b54c805cf326690dba0d303f3893af5cc9e05afc27f', 'http://127.0.0.1:38695/archives/C0OPS/p1641396244959020');
INSERT INTO public.audit VALUES ('049e43b1fbc34d3dae6ae39bc656d719', 1641396245.4140155, 'sending', '', '""', '12a39ec32f024233a34c4e94d73c479f', 'U0ALICE', 'default', 'C0OPS', '662f7617-c30c-46e5-ac0f-d83b63b100f0', 'cf68e36fd9c1745dc5a93b54c805cf326690dba0d303f3893af5cc9e05afc27f', 'http://127.0.0.1:38695/archives/C0OPS/p1641396244959020');
INSERT INTO public.audit VALUES ('2f97cf282569471892e88d024ccdfecd', 1641396245.423651, 'taken', '', '""', '12a39ec32f024233a34c4e94d73c479f', 'U0ALICE', 'default', 'C0OPS', '662f7617-c30c-46e5-ac0f-d83b63b100f0', 'cf68e36fd9c1745dc5a93b54c805cf326690dba0d303f3893af5cc9e05afc27f', 'http://127.0.0.1:38695/archives/C0OPS/p1641396244959020');
INSERT INTO public.audit VALUES ('ac1c31168f7643ef842364495ad4c8ae', 1641396245.4517827, 'opened', 'U0ALICE', '"action"', '30e8fd2de6164078a72e32baefdb37ee', 'U0ALICE', 'default', 'C0OPS', '662f7617-c30c-46e5-ac0f-d83b63b100f0', 'ee538c214c172d837d5ddbe0725c237d4cd65c124be0ecf3ee2c9f40f9d7e054', 'http://127.0.0.1:38695/archives/C0OPS/p1641396244959020');
INSERT INTO public.audit VALUES ('3c7e5d4f99c34c14af933356530f92ca', 1641396245.8029952, 'opened', 'U0ALICE', '"action"', 'ebfdf6b2293c493fa4631570a6d6491d', 'U0ALICE', 'default', 'C0OPS', 'e8f6b94f-a261-443a-a5db-774d13910804', 'b5adc4b48d7cfee7c5d01150cc66a249802746b70abb8d65400d6b97596de506', 'http://127.0.0.1:38695/archives/C0OPS/p1641396245444734');
INSERT INTO public.audit VALUES ('d9f94854830c44f190d4956460b7bd0e', 1641396246.0311043, 'vote', 'U0BOB', '""', 'ebfdf6b2293c493fa4631570a6d6491d', 'U0ALICE', 'default', 'C0OPS', 'e8f6b94f-a261-443a-a5db-774d13910804', 'b5adc4b48d7cfee7c5d01150cc66a249802746b70abb8d65400d6b97596de506', 'http://127.0.0.1:38695/archives/C0OPS/p1641396245444734');
INSERT INTO public.audit VALUES ('0060722cb2ed4a44ad697c832cd3f042', 1641396246.0884173, 'vote', 'U0DANA', '""', 'ebfdf6b2293c493fa4631570a6d6491d', 'U0ALICE', 'default', 'C0OPS', 'e8f6b94f-a261-443a-a5db-774d13910804', 'b5adc4b48d7cfee7c5d01150cc66a249802746b70abb8d65400d6b97596de506', 'http://127.0.0.1:38695/archives/C0OPS/p1641396245444734');
INSERT INTO public.audit VALUES ('574f6b4713ae42de92c430097d9e8ffa', 1641396246.0885506, 'approved', 'U0DANA', '"U0BOB U0DANA"', 'ebfdf6b2293c493fa4631570a6d6491d', 'U0ALICE', 'default', 'C0OPS', 'e8f6b94f-a261-443a-a5db-774d13910804', 'b5adc4b48d7cfee7c5d01150cc66a249802746b70abb8d65400d6b97596de506', 'http://127.0.0.1:38695/archives/C0OPS/p1641396245444734');
INSERT INTO public.audit VALUES ('b80fa243060d426d8865c8c6f9a0bcc7', 1641396246.100804, 'sending', '', '""', 'ebfdf6b2293c493fa4631570a6d6491d', 'U0ALICE', 'default', 'C0OPS', 'e8f6b94f-a261-443a-a5db-774d13910804', 'b5adc4b48d7cfee7c5d01150cc66a249802746b70abb8d65400d6b97596de506', 'http://127.0.0.1:38695/archives/C0OPS/p1641396245444734');
INSERT INTO public.audit VALUES ('ff00d0fe369f44f3872d82cd15e81543', 1641396246.3159688, 'not_taken', '', '"The agent did not take this decision. Noorle takes decisions only from a user, and this bot has no stored login. If its credential is a service account''s, an admin must run `noorle-bridge login`.\n>injected fault\nIt is asked again below."', 'ebfdf6b2293c493fa4631570a6d6491d', 'U0ALICE', 'default', 'C0OPS', 'e8f6b94f-a261-443a-a5db-774d13910804', 'b5adc4b48d7cfee7c5d01150cc66a249802746b70abb8d65400d6b97596de506', 'http://127.0.0.1:38695/archives/C0OPS/p1641396245444734');
INSERT INTO public.audit VALUES ('3f8fb67e563048b2ba31145a546fdb31', 1641396246.316232, 'opened', 'U0ALICE', '"action"', '0b524ea95d554e5ab71888a31b52b730', 'U0ALICE', 'default', 'C0OPS', 'e8f6b94f-a261-443a-a5db-774d13910804', 'b5adc4b48d7cfee7c5d01150cc66a249802746b70abb8d65400d6b97596de506', 'http://127.0.0.1:38695/archives/C0OPS/p1641396245444734');
INSERT INTO public.audit VALUES ('aa1adf9d3a524ebabf972d6c8df4d24d', 1641396246.5879655, 'opened', 'U0ALICE', '"action"', 'ddabbfa7dcb74060b51a4f43b8f5380b', 'U0ALICE', 'default', 'C0OPS', '15bce591-ed5c-4a40-8456-2504601c06f6', '19e5b912d5bb4cb0c84f2e855a632222dcc787fa240fafbb8c805b18387a4a62', 'http://127.0.0.1:38695/archives/C0OPS/p1641396246342266');
INSERT INTO public.audit VALUES ('1ddc162e29664322ab30397c4b469e33', 1641396246.8293734, 'vote', 'U0BOB', '""', 'ddabbfa7dcb74060b51a4f43b8f5380b', 'U0ALICE', 'default', 'C0OPS', '15bce591-ed5c-4a40-8456-2504601c06f6', '19e5b912d5bb4cb0c84f2e855a632222dcc787fa240fafbb8c805b18387a4a62', 'http://127.0.0.1:38695/archives/C0OPS/p1641396246342266');
INSERT INTO public.audit VALUES ('0b019745cab141c98b592ad01622d738', 1641396246.875135, 'vote', 'U0DANA', '""', 'ddabbfa7dcb74060b51a4f43b8f5380b', 'U0ALICE', 'default', 'C0OPS', '15bce591-ed5c-4a40-8456-2504601c06f6', '19e5b912d5bb4cb0c84f2e855a632222dcc787fa240fafbb8c805b18387a4a62', 'http://127.0.0.1:38695/archives/C0OPS/p1641396246342266');
INSERT INTO public.audit VALUES ('f0de054001de478780cc170185847482', 1641396246.8752742, 'approved', 'U0DANA', '"U0BOB U0DANA"', 'ddabbfa7dcb74060b51a4f43b8f5380b', 'U0ALICE', 'default', 'C0OPS', '15bce591-ed5c-4a40-8456-2504601c06f6', '19e5b912d5bb4cb0c84f2e855a632222dcc787fa240fafbb8c805b18387a4a62', 'http://127.0.0.1:38695/archives/C0OPS/p1641396246342266');
INSERT INTO public.audit VALUES ('6676df93e6ea44178b6fe56175169c7e', 1641396246.8844383, 'overtaken', '', '"This was settled outside Slack, so no decision was sent from here."', 'ddabbfa7dcb74060b51a4f43b8f5380b', 'U0ALICE', 'default', 'C0OPS', '15bce591-ed5c-4a40-8456-2504601c06f6', '19e5b912d5bb4cb0c84f2e855a632222dcc787fa240fafbb8c805b18387a4a62', 'http://127.0.0.1:38695/archives/C0OPS/p1641396246342266');
INSERT INTO public.audit VALUES ('dd71a0f5f2644b8f9319afc726eccdda', 1641396246.9189727, 'opened', 'U0ALICE', '"action"', 'fe3c4d156f434045bd29b2af3940470a', 'U0ALICE', 'default', 'C0OPS', '15bce591-ed5c-4a40-8456-2504601c06f6', 'b1d62ee6f636ea7d4307061861a5154a9335d6c06928a659eb5cb8b2704517e7', 'http://127.0.0.1:38695/archives/C0OPS/p1641396246342266');
INSERT INTO public.audit VALUES ('7609a65bfc05432da24a97eb9d116d75', 1641396247.2569454, 'opened', 'U0ALICE', '"action"', '0ab3896918e54f3cbc3a5faca0c79379', 'U0ALICE', 'default', 'C0OPS', 'fcbd42e0-90a6-4d31-bfdb-ea9c84455871', '1d3a6a3ca3a7a20d03f39462f68d304a9e956d9fe1a02c88ab4eae6edba6962d', 'http://127.0.0.1:38695/archives/C0OPS/p1641396247044368');
INSERT INTO public.audit VALUES ('25c799aaaca74663a8a17e2022b138ee', 1641396247.4912572, 'vote', 'U0BOB', '""', '0ab3896918e54f3cbc3a5faca0c79379', 'U0ALICE', 'default', 'C0OPS', 'fcbd42e0-90a6-4d31-bfdb-ea9c84455871', '1d3a6a3ca3a7a20d03f39462f68d304a9e956d9fe1a02c88ab4eae6edba6962d', 'http://127.0.0.1:38695/archives/C0OPS/p1641396247044368');
INSERT INTO public.audit VALUES ('7c71274575b54811a9a2f11eff70cb60', 1641396247.5513377, 'vote', 'U0DANA', '""', '0ab3896918e54f3cbc3a5faca0c79379', 'U0ALICE', 'default', 'C0OPS', 'fcbd42e0-90a6-4d31-bfdb-ea9c84455871', '1d3a6a3ca3a7a20d03f39462f68d304a9e956d9fe1a02c88ab4eae6edba6962d', 'http://127.0.0.1:38695/archives/C0OPS/p1641396247044368');
INSERT INTO public.audit VALUES ('ca904d029a244a49bed27910b4974985', 1641396247.5514753, 'approved', 'U0DANA', '"U0BOB U0DANA"', '0ab3896918e54f3cbc3a5faca0c79379', 'U0ALICE', 'default', 'C0OPS', 'fcbd42e0-90a6-4d31-bfdb-ea9c84455871', '1d3a6a3ca3a7a20d03f39462f68d304a9e956d9fe1a02c88ab4eae6edba6962d', 'http://127.0.0.1:38695/archives/C0OPS/p1641396247044368');
INSERT INTO public.audit VALUES ('f7add5247b57442596a40e41660a605a', 1641396248.1229293, 'opened', 'U0ALICE', '"action"', '271956759e91457a9b35d7837c930a9e', 'U0ALICE', 'default', 'C0OPS', 'f85f7e4b-ed61-4a7e-a7b4-b8014bda806e', 'cb0882e0e32cf5f3b4171eac85a12942bed0f39f7b7548511ff75b3ba101598c', 'http://127.0.0.1:38695/archives/C0OPS/p1641396248088554');
INSERT INTO public.audit VALUES ('316fc106ea2e4af4874e92c54cc33135', 1641396247.5658765, 'sending', '', '""', '0ab3896918e54f3cbc3a5faca0c79379', 'U0ALICE', 'default', 'C0OPS', 'fcbd42e0-90a6-4d31-bfdb-ea9c84455871', '1d3a6a3ca3a7a20d03f39462f68d304a9e956d9fe1a02c88ab4eae6edba6962d', 'http://127.0.0.1:38695/archives/C0OPS/p1641396247044368');
INSERT INTO public.audit VALUES ('881f36e1cf8541cfa1e01deaf45f6603', 1641396248.4294791, 'sending', '', '""', '271956759e91457a9b35d7837c930a9e', 'U0ALICE', 'default', 'C0OPS', 'f85f7e4b-ed61-4a7e-a7b4-b8014bda806e', 'cb0882e0e32cf5f3b4171eac85a12942bed0f39f7b7548511ff75b3ba101598c', 'http://127.0.0.1:38695/archives/C0OPS/p1641396248088554');
INSERT INTO public.audit VALUES ('4060138ac27d482bbe53554b34845aa3', 1641396248.366601, 'vote', 'U0BOB', '""', '271956759e91457a9b35d7837c930a9e', 'U0ALICE', 'default', 'C0OPS', 'f85f7e4b-ed61-4a7e-a7b4-b8014bda806e', 'cb0882e0e32cf5f3b4171eac85a12942bed0f39f7b7548511ff75b3ba101598c', 'http://127.0.0.1:38695/archives/C0OPS/p1641396248088554');
INSERT INTO public.audit VALUES ('6cf23ea728ad404098ac64d778196882', 1641396248.6437619, 'moved_on', '', '"I did not hear back from the agent, but its task has moved on."', '271956759e91457a9b35d7837c930a9e', 'U0ALICE', 'default', 'C0OPS', 'f85f7e4b-ed61-4a7e-a7b4-b8014bda806e', 'cb0882e0e32cf5f3b4171eac85a12942bed0f39f7b7548511ff75b3ba101598c', 'http://127.0.0.1:38695/archives/C0OPS/p1641396248088554');
INSERT INTO public.audit VALUES ('557083b131bf488c8119f1a87da172cb', 1641396248.4138794, 'vote', 'U0DANA', '""', '271956759e91457a9b35d7837c930a9e', 'U0ALICE', 'default', 'C0OPS', 'f85f7e4b-ed61-4a7e-a7b4-b8014bda806e', 'cb0882e0e32cf5f3b4171eac85a12942bed0f39f7b7548511ff75b3ba101598c', 'http://127.0.0.1:38695/archives/C0OPS/p1641396248088554');
INSERT INTO public.audit VALUES ('4ab28522da8d432b8d3abde644537fcd', 1641396248.4140203, 'approved', 'U0DANA', '"U0BOB U0DANA"', '271956759e91457a9b35d7837c930a9e', 'U0ALICE', 'default', 'C0OPS', 'f85f7e4b-ed61-4a7e-a7b4-b8014bda806e', 'cb0882e0e32cf5f3b4171eac85a12942bed0f39f7b7548511ff75b3ba101598c', 'http://127.0.0.1:38695/archives/C0OPS/p1641396248088554');

INSERT INTO public.audit_action VALUES ('987e0267f5cd2b232661c90f85a7687f2fcd35a17abb22bc00c616e6aa34672b', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "1e50a9bb-6659-4c0d-9c07-7724633e200a", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('cf68e36fd9c1745dc5a93b54c805cf326690dba0d303f3893af5cc9e05afc27f', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "b1ed0e1d-8768-4512-8e67-412e250683c5", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('ee538c214c172d837d5ddbe0725c237d4cd65c124be0ecf3ee2c9f40f9d7e054', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "ac980170-9cc2-4a57-b483-80855dae89c3", "tool": "refund_order", "arguments": {"order": 1}}}]');
INSERT INTO public.audit_action VALUES ('b5adc4b48d7cfee7c5d01150cc66a249802746b70abb8d65400d6b97596de506', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "68ac3983-2255-4345-9556-df89f394f196", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('19e5b912d5bb4cb0c84f2e855a632222dcc787fa240fafbb8c805b18387a4a62', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "e91c30d8-9eaa-452a-a3dd-defd2c420e79", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('b1d62ee6f636ea7d4307061861a5154a9335d6c06928a659eb5cb8b2704517e7', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "516cb6ed-8cfa-41c7-99b8-f0e6580ab017", "tool": "refund_order", "arguments": {"order": 1}}}]');
INSERT INTO public.audit_action VALUES ('1d3a6a3ca3a7a20d03f39462f68d304a9e956d9fe1a02c88ab4eae6edba6962d', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "6e127221-a9a9-4b46-b9c7-eaa9aa6058f8", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('cb0882e0e32cf5f3b4171eac85a12942bed0f39f7b7548511ff75b3ba101598c', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "9fbd2a7e-e636-41a3-a1f7-f4c149c62666", "tool": "refund_order", "arguments": {"order": 0}}}]');

INSERT INTO public.gate VALUES ('4ee20c33ec4d48cbadea78072553245f', 'T0SANDBOX:C0OPS:1641396244.637319', 'C0OPS:1641396244.637319', 'U0ALICE', 'default', '6110a040-2417-4516-99f4-f7b930bf81ff', 'df814dcf106ccdcd85a4aadf8f146dbd41bd6a02f28d97cd70d89813dc2b02ca', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "1e50a9bb-6659-4c0d-9c07-7724633e200a", "tool": "refund_order", "arguments": {"order": 0}}}]', 'open', 1641396244.6788347, 1641396304.9418705, false, '["U0BOB"]', NULL, '[]', '""', '[]', '""', NULL, '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('12a39ec32f024233a34c4e94d73c479f', 'T0SANDBOX:C0OPS:1641396244.959020', 'C0OPS:1641396244.959020', 'U0ALICE', 'default', '662f7617-c30c-46e5-ac0f-d83b63b100f0', '1250531581e5797e1cb59bcb736d4d8f0e1a1e1dcc07eefd9798e66f2ce35344', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "b1ed0e1d-8768-4512-8e67-412e250683c5", "tool": "refund_order", "arguments": {"order": 0}}}]', 'closed', 1641396245.1338887, 1641396245.398918, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '""', 'taken', '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('30e8fd2de6164078a72e32baefdb37ee', 'T0SANDBOX:C0OPS:1641396244.959020', 'C0OPS:1641396244.959020', 'U0ALICE', 'default', '662f7617-c30c-46e5-ac0f-d83b63b100f0', '3b7705017ed228bc4f23408029867887809c27e2a229f7104f475322a76b4098', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "ac980170-9cc2-4a57-b483-80855dae89c3", "tool": "refund_order", "arguments": {"order": 1}}}]', 'open', 1641396245.4515605, 1641396305.4514194, false, '[]', NULL, '[]', '""', '[]', '""', NULL, '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('ebfdf6b2293c493fa4631570a6d6491d', 'T0SANDBOX:C0OPS:1641396245.444734', 'C0OPS:1641396245.444734', 'U0ALICE', 'default', 'e8f6b94f-a261-443a-a5db-774d13910804', '3890f485baa8755c466650e0c4430e6bd6646d3f4e4c58abc36e73b6357fbf82', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "68ac3983-2255-4345-9556-df89f394f196", "tool": "refund_order", "arguments": {"order": 0}}}]', 'closed', 1641396245.8027923, 1641396246.0882878, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '"The agent did not take this decision. Noorle takes decisions only from a user, and this bot has no stored login. If its credential is a service account''s, an admin must run `noorle-bridge login`.\n>injected fault\nIt is asked again below."', 'not_taken', '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('0b524ea95d554e5ab71888a31b52b730', 'T0SANDBOX:C0OPS:1641396245.444734', 'C0OPS:1641396245.444734', 'U0ALICE', 'default', 'e8f6b94f-a261-443a-a5db-774d13910804', '3890f485baa8755c466650e0c4430e6bd6646d3f4e4c58abc36e73b6357fbf82', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "68ac3983-2255-4345-9556-df89f394f196", "tool": "refund_order", "arguments": {"order": 0}}}]', 'open', 1641396246.3160758, 1641396306.31577, false, '[]', NULL, '[]', '""', '[]', '""', NULL, '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('ddabbfa7dcb74060b51a4f43b8f5380b', 'T0SANDBOX:C0OPS:1641396246.342266', 'C0OPS:1641396246.342266', 'U0ALICE', 'default', '15bce591-ed5c-4a40-8456-2504601c06f6', '0f085a018e05aa7c3e150a3ea73566d1249102b0cbb0938926c9c13d53bcf399', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "e91c30d8-9eaa-452a-a3dd-defd2c420e79", "tool": "refund_order", "arguments": {"order": 0}}}]', 'closed', 1641396246.587769, 1641396246.8750005, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '"This was settled outside Slack, so no decision was sent from here."', 'overtaken', '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('fe3c4d156f434045bd29b2af3940470a', 'T0SANDBOX:C0OPS:1641396246.342266', 'C0OPS:1641396246.342266', 'U0ALICE', 'default', '15bce591-ed5c-4a40-8456-2504601c06f6', 'f6b7d36d146ee01c50af41603ffec34c416c230469d093b469b1bb2d9a329a76', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "516cb6ed-8cfa-41c7-99b8-f0e6580ab017", "tool": "refund_order", "arguments": {"order": 1}}}]', 'open', 1641396246.9187648, 1641396306.9186163, false, '[]', NULL, '[]', '""', '[]', '""', NULL, '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('0ab3896918e54f3cbc3a5faca0c79379', 'T0SANDBOX:C0OPS:1641396247.044368', 'C0OPS:1641396247.044368', 'U0ALICE', 'default', 'fcbd42e0-90a6-4d31-bfdb-ea9c84455871', 'b546da1687e52a0b6fcad8ceabb874373a094c4a4c2f7ca2852c9170e22ad61c', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "6e127221-a9a9-4b46-b9c7-eaa9aa6058f8", "tool": "refund_order", "arguments": {"order": 0}}}]', 'sending', 1641396247.2567084, 1641396247.5512009, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '""', NULL, '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('271956759e91457a9b35d7837c930a9e', 'T0SANDBOX:C0OPS:1641396248.088554', 'C0OPS:1641396248.088554', 'U0ALICE', 'default', 'f85f7e4b-ed61-4a7e-a7b4-b8014bda806e', 'b8ab3a8a3349be128b1aae7b222e00ae96fe2629a926c65d54b4c3d6ac8ec485', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "9fbd2a7e-e636-41a3-a1f7-f4c149c62666", "tool": "refund_order", "arguments": {"order": 0}}}]', 'closed', 1641396248.1227314, 1641396248.4136922, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '"I did not hear back from the agent, but its task has moved on."', 'moved_on', '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');

INSERT INTO public.policy_file VALUES (1, '"/srv/bridge/bridge.toml"');

INSERT INTO public.procrastinate_events VALUES (5, 3, 'deferred', '2022-01-05 15:24:04.112752+00');
INSERT INTO public.procrastinate_events VALUES (6, 3, 'started', '2022-01-05 15:24:04.115805+00');
INSERT INTO public.procrastinate_events VALUES (25, 16, 'deferred', '2022-01-05 15:24:07.483054+00');
INSERT INTO public.procrastinate_events VALUES (26, 16, 'started', '2022-01-05 15:24:07.536612+00');
INSERT INTO public.procrastinate_events VALUES (29, 19, 'deferred', '2022-01-05 15:24:08.355177+00');
INSERT INTO public.procrastinate_events VALUES (30, 19, 'started', '2022-01-05 15:24:08.356405+00');
INSERT INTO public.procrastinate_events VALUES (32, 21, 'deferred', '2022-01-05 15:24:08.957084+00');
INSERT INTO public.procrastinate_events VALUES (33, 21, 'started', '2022-01-05 15:24:08.9587+00');
INSERT INTO public.procrastinate_events VALUES (34, 22, 'deferred', '2022-01-05 15:24:09.492608+00');
INSERT INTO public.procrastinate_events VALUES (35, 22, 'started', '2022-01-05 15:24:09.493985+00');
INSERT INTO public.procrastinate_events VALUES (36, 23, 'deferred', '2022-01-05 15:24:10.324684+00');
INSERT INTO public.procrastinate_events VALUES (37, 23, 'started', '2022-01-05 15:24:10.327385+00');
INSERT INTO public.procrastinate_events VALUES (38, 24, 'deferred', '2022-01-05 15:24:10.342523+00');
INSERT INTO public.procrastinate_events VALUES (39, 24, 'started', '2022-01-05 15:24:10.34414+00');

INSERT INTO public.procrastinate_jobs VALUES (3, 'default', 'advance', 0, 'T0SANDBOX:C0OPS:1641396244.102827', 'T0SANDBOX:C0OPS:1641396244.102827', '{"thread_id": "T0SANDBOX:C0OPS:1641396244.102827"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (16, 'default', 'advance', 0, 'T0SANDBOX:C0OPS:1641396247.044368', 'T0SANDBOX:C0OPS:1641396247.044368', '{"thread_id": "T0SANDBOX:C0OPS:1641396247.044368"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (19, 'default', 'advance', 0, 'T0SANDBOX:C0OPS:1641396248.088554', 'T0SANDBOX:C0OPS:1641396248.088554', '{"thread_id": "T0SANDBOX:C0OPS:1641396248.088554"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (21, 'default', 'advance', 0, 'T0SANDBOX:D0ALICE:1641396248.949826', 'T0SANDBOX:D0ALICE:1641396248.949826', '{"thread_id": "T0SANDBOX:D0ALICE:1641396248.949826"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (22, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1641396249.481665', 'T0SANDBOX:C0GENERAL:1641396249.481665', '{"thread_id": "T0SANDBOX:C0GENERAL:1641396249.481665"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (23, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1641396243.810600', 'T0SANDBOX:C0GENERAL:1641396243.810600', '{"thread_id": "T0SANDBOX:C0GENERAL:1641396243.810600"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (24, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1641396250.326032', 'T0SANDBOX:C0GENERAL:1641396250.326032', '{"thread_id": "T0SANDBOX:C0GENERAL:1641396250.326032"}', 'doing', NULL, 0, false, 1);

INSERT INTO public.procrastinate_workers OVERRIDING SYSTEM VALUE VALUES (1, '2022-01-05 15:24:10.252778+00');

INSERT INTO public.spend VALUES (1, 1641396243.8602788, '{"at": 1641396243.8602788, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (2, 1641396243.882182, '{"at": 1641396243.882182, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (3, 1641396244.0914104, '{"at": 1641396244.0914104, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (4, 1641396244.1324935, '{"at": 1641396244.1324935, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (5, 1641396244.633835, '{"at": 1641396244.633835, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (6, 1641396244.669417, '{"at": 1641396244.669417, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (7, 1641396244.6918592, '{"at": 1641396244.6918592, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (8, 1641396244.6958044, '{"at": 1641396244.6958044, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (9, 1641396244.905265, '{"at": 1641396244.905265, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (10, 1641396244.9329324, '{"at": 1641396244.9329324, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (11, 1641396244.9500144, '{"at": 1641396244.9500144, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (12, 1641396245.1233864, '{"at": 1641396245.1233864, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (13, 1641396245.2351997, '{"at": 1641396245.2351997, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (14, 1641396245.337864, '{"at": 1641396245.337864, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (15, 1641396245.3588746, '{"at": 1641396245.3588746, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (16, 1641396245.3731167, '{"at": 1641396245.3731167, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (17, 1641396245.3928244, '{"at": 1641396245.3928244, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (18, 1641396245.3963535, '{"at": 1641396245.3963535, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (19, 1641396245.4093747, '{"at": 1641396245.4093747, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"conversations.replies": 1, "chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (20, 1641396245.4261165, '{"at": 1641396245.4261165, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (21, 1641396245.4444444, '{"at": 1641396245.4444444, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.stopStream": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (22, 1641396245.556633, '{"at": 1641396245.556633, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (23, 1641396245.7911184, '{"at": 1641396245.7911184, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (24, 1641396246.0091176, '{"at": 1641396246.0091176, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (25, 1641396246.028214, '{"at": 1641396246.028214, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (26, 1641396246.0444014, '{"at": 1641396246.0444014, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (27, 1641396246.0821478, '{"at": 1641396246.0821478, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (28, 1641396246.085824, '{"at": 1641396246.085824, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (29, 1641396246.097245, '{"at": 1641396246.097245, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"conversations.replies": 1, "chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (30, 1641396246.3350267, '{"at": 1641396246.3350267, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (31, 1641396246.3557343, '{"at": 1641396246.3557343, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (32, 1641396246.5753858, '{"at": 1641396246.5753858, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (33, 1641396246.799605, '{"at": 1641396246.799605, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (34, 1641396246.82522, '{"at": 1641396246.82522, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (35, 1641396246.846221, '{"at": 1641396246.846221, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (36, 1641396246.868336, '{"at": 1641396246.868336, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (37, 1641396246.8724053, '{"at": 1641396246.8724053, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (38, 1641396246.8871472, '{"at": 1641396246.8871472, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.update": 1, "chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (39, 1641396246.9081018, '{"at": 1641396246.9081018, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (41, 1641396247.0354512, '{"at": 1641396247.0354512, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (47, 1641396247.5482998, '{"at": 1641396247.5482998, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (48, 1641396247.5622895, '{"at": 1641396247.5622895, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"conversations.replies": 1, "chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (53, 1641396248.3628478, '{"at": 1641396248.3628478, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (55, 1641396248.4069118, '{"at": 1641396248.4069118, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (61, 1641396248.943632, '{"at": 1641396248.943632, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (63, 1641396249.474017, '{"at": 1641396249.474017, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.appendStream": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (64, 1641396249.5458665, '{"at": 1641396249.5458665, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (67, 1641396250.362835, '{"at": 1641396250.362835, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (40, 1641396246.9121332, '{"at": 1641396246.9121332, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.stopStream": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (42, 1641396247.245478, '{"at": 1641396247.245478, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (50, 1641396248.0799246, '{"at": 1641396248.0799246, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.appendStream": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (51, 1641396248.1140437, '{"at": 1641396248.1140437, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (56, 1641396248.4109068, '{"at": 1641396248.4109068, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (58, 1641396248.6483738, '{"at": 1641396248.6483738, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (59, 1641396248.659101, '{"at": 1641396248.659101, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (65, 1641396250.077139, '{"at": 1641396250.077139, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (66, 1641396250.3034952, '{"at": 1641396250.3034952, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (68, 1641396250.5313933, '{"at": 1641396250.5313933, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (43, 1641396247.4660738, '{"at": 1641396247.4660738, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (44, 1641396247.4879792, '{"at": 1641396247.4879792, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (45, 1641396247.5027494, '{"at": 1641396247.5027494, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (46, 1641396247.544241, '{"at": 1641396247.544241, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (49, 1641396247.581242, '{"at": 1641396247.581242, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (52, 1641396248.3362188, '{"at": 1641396248.3362188, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (54, 1641396248.3811796, '{"at": 1641396248.3811796, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (57, 1641396248.4243135, '{"at": 1641396248.4243135, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"conversations.replies": 1, "chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (60, 1641396248.6812413, '{"at": 1641396248.6812413, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (62, 1641396248.9747372, '{"at": 1641396248.9747372, "replica": "216798e9e4764939886d66aace1ea05d", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');

INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396244.637319', 'C0OPS', '1641396244.637319', '["U0ALICE"]', 2, 1641396304.9418705, NULL, 'default', '87ecfbe5-50e7-48e3-839a-62bfa4f5f225', false, '1641396244.637319', '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641396243.897890', 'C0GENERAL', '1641396243.897890', '["U0ALICE"]', 1, NULL, NULL, 'default', NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396248.088554', 'C0OPS', '1641396248.088554', '["U0ALICE"]', 2, 1641396308.6059678, 1641396249.6706808, 'default', '2db82f99-b123-46a5-a9ca-931a7c131a8f', false, '1641396248.088554', '[1641396248.1227314, 1641396248.4139452]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396244.102827', 'C0OPS', '1641396244.102827', '["U0ALICE"]', 1, 1641396304.1186364, 1641396245.1395872, 'default', '04de0f97-80e6-482d-8f00-94e4d02e798e', false, '1641396244.102827', '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396244.959020', 'C0OPS', '1641396244.959020', '["U0ALICE"]', 1, 1641396305.4514194, NULL, 'default', 'b9ff7673-c01e-4dbc-a0db-da364d358d2f', false, '1641396244.959020', '[1641396245.1338887, 1641396245.3991096]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396245.444734', 'C0OPS', '1641396245.444734', '["U0ALICE"]', 2, 1641396306.31577, NULL, 'default', '9f489693-43cf-449a-90cb-93af601ebaa4', false, '1641396245.444734', '[1641396245.8027923, 1641396246.0884802]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396246.342266', 'C0OPS', '1641396246.342266', '["U0ALICE"]', 2, 1641396306.9186163, NULL, 'default', 'ee56e0c1-d6ab-47cf-a4ca-580e1b43cb26', false, '1641396246.342266', '[1641396246.587769, 1641396246.8752]', 1641396246.8843107, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641396247.044368', 'C0OPS', '1641396247.044368', '["U0ALICE"]', 2, 1641396307.5402017, 1641396248.5887012, 'default', '5cdddfb5-30ab-490a-b064-6888ff8b08c3', false, '1641396247.044368', '[1641396247.2567084, 1641396247.551401]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:D0ALICE:1641396248.949826', 'D0ALICE', '1641396248.949826', '["U0ALICE"]', 1, 1641396308.9611995, 1641396249.980751, 'default', 'aacd69d8-bfcb-42f6-a298-e2975c3fd0b8', false, '1641396248.949826', '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641396249.481665', 'C0GENERAL', '1641396249.481665', '["U0ALICE"]', 1, 1641396309.4960392, 1641396251.3121731, 'default', '3884ec30-bf63-4a56-91a6-4fb1eead7452', false, '1641396249.481665', '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641396250.326032', 'C0GENERAL', '1641396250.326032', '["U0BOB"]', 1, 1641396310.3484275, 1641396251.3539264, NULL, NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641396243.810600', 'C0GENERAL', '1641396243.810600', '["U0ALICE"]', 2, 1641396310.3472579, 1641396251.5337005, 'default', 'dbe8a99a-983c-434e-acfe-515691f1b825', true, '1641396243.810600', '[]', NULL, '[]');

INSERT INTO public.turn VALUES ('C0GENERAL:1641396243.810600', 'T0SANDBOX:C0GENERAL:1641396243.810600', '1641396243.810600', 'U0ALICE', true, '{}', 1641396243.815436, 0, 'done', false, 1641396243.8706994, 'ce5137f6-9d33-467c-a13d-17fbc1323696', '[]', '[]', '{"0.0": {"digest": "03c9d43e80c95dcce0d9e988cfa0c318ee6f9eaa842d9c62a1218305ed0d4d43", "placeholder": false, "length": 8, "channel": "C0GENERAL", "thread_ts": "1641396243.810600", "at": 1641396243.8839428, "ts": "1641396243.888484"}}', NULL, '""', 'completed', 1641396243.8922243, 'person', 'author', NULL, 0, 1641396243.8918684, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396243.897890', 'T0SANDBOX:C0GENERAL:1641396243.897890', '1641396243.897890', 'U0ALICE', true, '{"text": "<@U0BOT> quick, the one that was not heard"}', 1641396243.8993156, 1, 'done', false, 1641396243.9203284, NULL, '[]', '[]', '{"0.notice": {"digest": "45075bab354d5fc0989b184a3b5b13e1176ed8088206dea91ea957e303ee529a", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396243.897890", "at": 1641396244.0934281, "ts": "1641396244.097461"}}', NULL, '""', 'doubtful', 1641396244.1013253, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641396244.102827', 'T0SANDBOX:C0OPS:1641396244.102827', '1641396244.102827', 'U0ALICE', true, '{"text": "<@U0BOT> talk"}', 1641396244.104124, 2, 'running', false, 1641396244.1250908, '21be2bd4-5948-4250-a10d-cb2e78f04ba2', '[]', '[]', '{"0.0": {"digest": "", "placeholder": false, "length": 5, "channel": "C0OPS", "thread_ts": "1641396244.102827", "at": 1641396244.1354012, "ts": "1641396244.138688"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641396244.637319', 'T0SANDBOX:C0OPS:1641396244.637319', '1641396244.637319', 'U0ALICE', true, '{"text": "<@U0BOT> refund"}', 1641396244.6384404, 3, 'parked', false, 1641396244.6605465, '6110a040-2417-4516-99f4-f7b930bf81ff', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396244.637319", "at": 1641396244.6717787, "ts": "1641396244.675341"}, "4ee20c33ec4d48cbadea78072553245f.card": {"digest": "39eb75646c2b52b2065b2f687e23063ec2f6b240f44dddcf7ef1c6526210ee68", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396244.637319", "at": 1641396244.9073372, "ts": "1641396244.912453"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, 1641396244.6784248, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641396245.444734', 'T0SANDBOX:C0OPS:1641396245.444734', '1641396245.444734', 'U0ALICE', true, '{"text": "<@U0BOT> refund"}', 1641396245.4458563, 5, 'parked', false, 1641396245.4757373, 'e8f6b94f-a261-443a-a5db-774d13910804', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}, {"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396245.444734", "at": 1641396245.7934408, "ts": "1641396245.798290"}, "ebfdf6b2293c493fa4631570a6d6491d.card": {"digest": "37771da5cbef793dfddb765ff375d4348afd1c034a7e3be1eddf6752bdaf5ddf", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396245.444734", "at": 1641396246.0109327, "ts": "1641396246.014840"}, "0b524ea95d554e5ab71888a31b52b730.card": {"digest": "8396c0ee752fea4a8fa2940fbeff81bdac5dafa6ca1040ee877bb9bf543fc864", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396245.444734", "at": 1641396246.3599973, "ts": "1641396246.378728"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, 1641396245.8023133, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641396244.959020', 'T0SANDBOX:C0OPS:1641396244.959020', '1641396244.959020', 'U0ALICE', true, '{"text": "<@U0BOT> refund and refund"}', 1641396244.960313, 4, 'parked', false, 1641396244.9788404, '662f7617-c30c-46e5-ac0f-d83b63b100f0', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}, {"answer": [32, "3fd3b8bb4380b431d84471a32fafe6293678c1a6edc32a35b40c5bb72b59a6d9"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396244.959020", "at": 1641396245.1260543, "ts": "1641396245.129836"}, "12a39ec32f024233a34c4e94d73c479f.card": {"digest": "90bb0911642162664376f0539cbd7cfef1192850e7e445f15a6e56ee906b7484", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396244.959020", "at": 1641396245.3402717, "ts": "1641396245.344707"}, "1.0": {"digest": "403c5c1f86dd467c2738d49289c1ff36a627b3644c88c03f9e55ee37b94f35e1", "streaming": false, "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396244.959020", "at": 1641396245.4285407, "ts": "1641396245.439608"}, "30e8fd2de6164078a72e32baefdb37ee.card": {"digest": "bad0845a8f23038b1dbc4733f0bc1264dbe7519435cc7058196195b8b7750730", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396244.959020", "at": 1641396245.5592282, "ts": "1641396245.564758"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, 1641396245.133495, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641396247.044368', 'T0SANDBOX:C0OPS:1641396247.044368', '1641396247.044368', 'U0ALICE', true, '{"text": "<@U0BOT> refund"}', 1641396247.045003, 7, 'parked', false, 1641396247.0677557, 'fcbd42e0-90a6-4d31-bfdb-ea9c84455871', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396247.044368", "at": 1641396247.2490568, "ts": "1641396247.252788"}, "0ab3896918e54f3cbc3a5faca0c79379.card": {"digest": "90bb0911642162664376f0539cbd7cfef1192850e7e445f15a6e56ee906b7484", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396247.044368", "at": 1641396247.4684186, "ts": "1641396247.472667"}, "1.0": {"digest": "", "streaming": true, "placeholder": false, "length": 5, "channel": "C0OPS", "thread_ts": "1641396247.044368", "at": 1641396247.5832458, "ts": "1641396247.587148"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, 1641396247.2562191, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396250.315333', 'T0SANDBOX:C0GENERAL:1641396243.810600', '1641396250.315333', 'U0ALICE', true, '{}', 1641396250.3173592, 8, 'telling', false, NULL, NULL, '[]', '[]', '{"notice": {"digest": "54c50a71bf83f285645ddd4c213cdf0d99087a300cae1dd590342f00ce1c614a", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396243.810600", "at": 1641396250.5335245}}', NULL, '"I will answer only mentions in this thread, until someone mentions me with `unmute`."', 'command', NULL, 'person', 'thread', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641396246.342266', 'T0SANDBOX:C0OPS:1641396246.342266', '1641396246.342266', 'U0ALICE', true, '{"text": "<@U0BOT> refund and refund"}', 1641396246.343397, 6, 'parked', false, 1641396246.3945398, '15bce591-ed5c-4a40-8456-2504601c06f6', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}, {"answer": [32, "3fd3b8bb4380b431d84471a32fafe6293678c1a6edc32a35b40c5bb72b59a6d9"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396246.342266", "at": 1641396246.578138, "ts": "1641396246.583625"}, "ddabbfa7dcb74060b51a4f43b8f5380b.card": {"digest": "cea13b0e99f5db423e096b28795b156eae5f280995ea1c011c6779db5ea78b05", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396246.342266", "at": 1641396246.8019814, "ts": "1641396246.807232"}, "1.0": {"digest": "403c5c1f86dd467c2738d49289c1ff36a627b3644c88c03f9e55ee37b94f35e1", "streaming": false, "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396246.342266", "at": 1641396246.8902435, "ts": "1641396246.901272"}, "fe3c4d156f434045bd29b2af3940470a.card": {"digest": "25ec2fea50954dd1f810937273b6824f92d8b2013d049d1a518064acb0517132", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396246.342266", "at": 1641396247.037384, "ts": "1641396247.042246"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, 1641396246.5872924, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641396248.088554', 'T0SANDBOX:C0OPS:1641396248.088554', '1641396248.088554', 'U0ALICE', true, '{"text": "<@U0BOT> refund"}', 1641396248.0896595, 8, 'running', false, 1641396248.1053197, 'f85f7e4b-ed61-4a7e-a7b4-b8014bda806e', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396248.088554", "at": 1641396248.1155796, "ts": "1641396248.119104"}, "271956759e91457a9b35d7837c930a9e.card": {"digest": "6d9ae143e47399d6ca81881cf3298969f9bfc6a5257a6be196fc5a45369c9d7b", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396248.088554", "at": 1641396248.338366, "ts": "1641396248.342590"}, "1.0": {"digest": "", "placeholder": false, "length": 5, "channel": "C0OPS", "thread_ts": "1641396248.088554", "at": 1641396248.6519332, "ts": "1641396248.661216"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, 1641396248.122275, NULL, false);
INSERT INTO public.turn VALUES ('D0ALICE:1641396248.949826', 'T0SANDBOX:D0ALICE:1641396248.949826', '1641396248.949826', 'U0ALICE', true, '{"text": "talk"}', 1641396248.9505687, 9, 'running', false, 1641396248.9672503, '73e47aa8-203c-4db9-9853-54e65d4bdcc3', '[]', '[]', '{"0.0": {"digest": "", "streaming": true, "placeholder": false, "length": 5, "channel": "D0ALICE", "thread_ts": "1641396248.949826", "at": 1641396248.9765916, "ts": "1641396248.979750"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396249.481665', 'T0SANDBOX:C0GENERAL:1641396249.481665', '1641396249.481665', 'U0ALICE', true, '{"text": "<@U0BOT> silent"}', 1641396249.482381, 10, 'running', false, 1641396249.5020404, '70629663-bb4b-4cef-a1f4-9099353e4dc9', '[]', '[]', '{"0.0": {"digest": "", "placeholder": true, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396249.481665", "at": 1641396250.3061504, "ts": "1641396250.310883"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641396250.326032', 'T0SANDBOX:C0GENERAL:1641396250.326032', '1641396250.326032', 'U0BOB', true, '{}', 1641396250.3277986, 0, 'telling', false, NULL, NULL, '[]', '[]', '{}', NULL, '"Mention me or send me a DM, and the agent answers in the thread. Each thread is one conversation. Once you have mentioned me in a thread, plain replies reach me too.\nThese are commands when they are the whole message:\n\u2022 `stop` ends the answer that is running, and keeps the text so far\n\u2022 `reset` starts a fresh conversation in this thread\n\u2022 `mute` makes me answer only mentions here, until you mention me with `unmute`\n\u2022 `pending` lists the approvals that are waiting for you\n\u2022 `help` shows this\nA message that is waiting its turn can still be edited, or deleted to withdraw it."', 'command', NULL, 'person', 'author', NULL, 0, NULL, NULL, false);

INSERT INTO public.turn_usage VALUES ('C0GENERAL:1641396243.810600/0', 1641396243.815436, 'default', 'U0ALICE', 'completed', 0.076, 0.077);
INSERT INTO public.turn_usage VALUES ('C0GENERAL:1641396243.897890/0', 1641396243.8993156, 'default', 'U0ALICE', 'doubtful', NULL, 0.202);

SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 39, true);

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
