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

INSERT INTO public.audit VALUES ('0cf5693e35784982bb42c1c7335177b4', 1641395823.5306432, 'opened', 'U0ALICE', '"action"', '96ab608849ab496586c9e91317e59373', 'U0ALICE', 'default', 'C0OPS', '3e478043-7569-4ce9-9f7c-43f84ddd21c9', '180c2d832b7c6bf1c4e1422a07f9f610c4c3ba2a0b6eb000d244b26f07cbd135', 'http://127.0.0.1:36433/archives/C0OPS/p1641395823432176');
INSERT INTO public.audit VALUES ('5641ef7271224874a16c7da011f97039', 1641395823.8312342, 'vote', 'U0BOB', '""', '96ab608849ab496586c9e91317e59373', 'U0ALICE', 'default', 'C0OPS', '3e478043-7569-4ce9-9f7c-43f84ddd21c9', '180c2d832b7c6bf1c4e1422a07f9f610c4c3ba2a0b6eb000d244b26f07cbd135', 'http://127.0.0.1:36433/archives/C0OPS/p1641395823432176');
INSERT INTO public.audit VALUES ('85cc17ba12d84ed8b475cbdf19f72fb0', 1641395824.106654, 'opened', 'U0ALICE', '"action"', '5dc8e31ccd4c4ee2b00a28c201cb58cc', 'U0ALICE', 'default', 'C0OPS', '05d6add1-e8de-4bd8-ae97-2fafc5d865dc', '2a42425cade80272b8c9759ea2f61c587b6fabb0565dab6d1be049cc2ef1df1d', 'http://127.0.0.1:36433/archives/C0OPS/p1641395823908075');
INSERT INTO public.audit VALUES ('c94bfe1ef352432189bd537c5cbc0c3d', 1641395824.3493936, 'vote', 'U0BOB', '""', '5dc8e31ccd4c4ee2b00a28c201cb58cc', 'U0ALICE', 'default', 'C0OPS', '05d6add1-e8de-4bd8-ae97-2fafc5d865dc', '2a42425cade80272b8c9759ea2f61c587b6fabb0565dab6d1be049cc2ef1df1d', 'http://127.0.0.1:36433/archives/C0OPS/p1641395823908075');
INSERT INTO public.audit VALUES ('7488c1a41ae14279802f7902bae30408', 1641395824.4209058, 'vote', 'U0DANA', '""', '5dc8e31ccd4c4ee2b00a28c201cb58cc', 'U0ALICE', 'default', 'C0OPS', '05d6add1-e8de-4bd8-ae97-2fafc5d865dc', '2a42425cade80272b8c9759ea2f61c587b6fabb0565dab6d1be049cc2ef1df1d', 'http://127.0.0.1:36433/archives/C0OPS/p1641395823908075');
INSERT INTO public.audit VALUES ('2f2333433c514789a9d952aa3e544b41', 1641395824.4210308, 'approved', 'U0DANA', '"U0BOB U0DANA"', '5dc8e31ccd4c4ee2b00a28c201cb58cc', 'U0ALICE', 'default', 'C0OPS', '05d6add1-e8de-4bd8-ae97-2fafc5d865dc', '2a42425cade80272b8c9759ea2f61c587b6fabb0565dab6d1be049cc2ef1df1d', 'http://127.0.0.1:36433/archives/C0OPS/p1641395823908075');
INSERT INTO public.audit VALUES ('e035209a33cf43208011de2eb1009204', 1641395824.495003, 'sending', '', '""', '5dc8e31ccd4c4ee2b00a28c201cb58cc', 'U0ALICE', 'default', 'C0OPS', '05d6add1-e8de-4bd8-ae97-2fafc5d865dc', '2a42425cade80272b8c9759ea2f61c587b6fabb0565dab6d1be049cc2ef1df1d', 'http://127.0.0.1:36433/archives/C0OPS/p1641395823908075');
INSERT INTO public.audit VALUES ('5bd65be6024045b3bbcdb8bd8899a6ec', 1641395824.5267396, 'taken', '', '""', '5dc8e31ccd4c4ee2b00a28c201cb58cc', 'U0ALICE', 'default', 'C0OPS', '05d6add1-e8de-4bd8-ae97-2fafc5d865dc', '2a42425cade80272b8c9759ea2f61c587b6fabb0565dab6d1be049cc2ef1df1d', 'http://127.0.0.1:36433/archives/C0OPS/p1641395823908075');
INSERT INTO public.audit VALUES ('253133a2f2224f26b01b019cb4a8b461', 1641395824.6624029, 'opened', 'U0ALICE', '"action"', 'b66960865d024f518948782de566e517', 'U0ALICE', 'default', 'C0OPS', '05d6add1-e8de-4bd8-ae97-2fafc5d865dc', 'ce035e30c37948f8532bfbc5d594ec8f0aa111bb0dd9ae9a19f8f76cb30ac655', 'http://127.0.0.1:36433/archives/C0OPS/p1641395823908075');
INSERT INTO public.audit VALUES ('b9847676b4de47c8b26eca461f51dd61', 1641395825.038872, 'opened', 'U0ALICE', '"action"', '0b7a26ca31994b82a77f2d1d6f4492e9', 'U0ALICE', 'default', 'C0OPS', 'f0a116e2-365d-46ff-b9df-444234ccc5ab', 'db50dd9213b51cc97eb3e0cc9503de2a46118429d72a14a381990505de6ff29c', 'http://127.0.0.1:36433/archives/C0OPS/p1641395824621923');
INSERT INTO public.audit VALUES ('8eed74b01d624349a38981bee933b65f', 1641395825.3169508, 'vote', 'U0BOB', '""', '0b7a26ca31994b82a77f2d1d6f4492e9', 'U0ALICE', 'default', 'C0OPS', 'f0a116e2-365d-46ff-b9df-444234ccc5ab', 'db50dd9213b51cc97eb3e0cc9503de2a46118429d72a14a381990505de6ff29c', 'http://127.0.0.1:36433/archives/C0OPS/p1641395824621923');
INSERT INTO public.audit VALUES ('65b97a6855344f2eb26de17c6507ddfa', 1641395825.5039656, 'vote', 'U0DANA', '""', '0b7a26ca31994b82a77f2d1d6f4492e9', 'U0ALICE', 'default', 'C0OPS', 'f0a116e2-365d-46ff-b9df-444234ccc5ab', 'db50dd9213b51cc97eb3e0cc9503de2a46118429d72a14a381990505de6ff29c', 'http://127.0.0.1:36433/archives/C0OPS/p1641395824621923');
INSERT INTO public.audit VALUES ('b6628ab9eef64d3ab7bc97f0cb33c2f7', 1641395825.5041215, 'approved', 'U0DANA', '"U0BOB U0DANA"', '0b7a26ca31994b82a77f2d1d6f4492e9', 'U0ALICE', 'default', 'C0OPS', 'f0a116e2-365d-46ff-b9df-444234ccc5ab', 'db50dd9213b51cc97eb3e0cc9503de2a46118429d72a14a381990505de6ff29c', 'http://127.0.0.1:36433/archives/C0OPS/p1641395824621923');
INSERT INTO public.audit VALUES ('5eb5b4e9d44340a0bdc61cf4c7a477cb', 1641395825.560113, 'sending', '', '""', '0b7a26ca31994b82a77f2d1d6f4492e9', 'U0ALICE', 'default', 'C0OPS', 'f0a116e2-365d-46ff-b9df-444234ccc5ab', 'db50dd9213b51cc97eb3e0cc9503de2a46118429d72a14a381990505de6ff29c', 'http://127.0.0.1:36433/archives/C0OPS/p1641395824621923');
INSERT INTO public.audit VALUES ('2cbd642697fc4ae187fcc08c90832eae', 1641395825.8000133, 'not_taken', '', '"The agent did not take this decision. Noorle takes decisions only from a user, and this bot has no stored login. If its credential is a service account''s, an admin must run `noorle-bridge login`.\n>injected fault\nIt is asked again below."', '0b7a26ca31994b82a77f2d1d6f4492e9', 'U0ALICE', 'default', 'C0OPS', 'f0a116e2-365d-46ff-b9df-444234ccc5ab', 'db50dd9213b51cc97eb3e0cc9503de2a46118429d72a14a381990505de6ff29c', 'http://127.0.0.1:36433/archives/C0OPS/p1641395824621923');
INSERT INTO public.audit VALUES ('9fda55efdd174135861585e9d280c909', 1641395825.8002782, 'opened', 'U0ALICE', '"action"', '2c62bbc5ecdf48549688d724826cdac8', 'U0ALICE', 'default', 'C0OPS', 'f0a116e2-365d-46ff-b9df-444234ccc5ab', 'db50dd9213b51cc97eb3e0cc9503de2a46118429d72a14a381990505de6ff29c', 'http://127.0.0.1:36433/archives/C0OPS/p1641395824621923');
INSERT INTO public.audit VALUES ('fa818c5089b64c16a89c63b80f83dd6f', 1641395826.1705956, 'opened', 'U0ALICE', '"action"', '55f18c65cd9f48e5b88eac735419d0d7', 'U0ALICE', 'default', 'C0OPS', '75d52c67-e394-470b-b097-327d247ed4c1', 'e4dab8860dd4293b12867d462001d100b533c314d5aed54f0202ef28c792483c', 'http://127.0.0.1:36433/archives/C0OPS/p1641395825888420');
INSERT INTO public.audit VALUES ('d106e4c3fd43491db58d7bf3828c2141', 1641395826.454923, 'vote', 'U0BOB', '""', '55f18c65cd9f48e5b88eac735419d0d7', 'U0ALICE', 'default', 'C0OPS', '75d52c67-e394-470b-b097-327d247ed4c1', 'e4dab8860dd4293b12867d462001d100b533c314d5aed54f0202ef28c792483c', 'http://127.0.0.1:36433/archives/C0OPS/p1641395825888420');
INSERT INTO public.audit VALUES ('78bf1ad81b2f4d0bb5e456dc67e65234', 1641395826.6051087, 'vote', 'U0DANA', '""', '55f18c65cd9f48e5b88eac735419d0d7', 'U0ALICE', 'default', 'C0OPS', '75d52c67-e394-470b-b097-327d247ed4c1', 'e4dab8860dd4293b12867d462001d100b533c314d5aed54f0202ef28c792483c', 'http://127.0.0.1:36433/archives/C0OPS/p1641395825888420');
INSERT INTO public.audit VALUES ('0a88d4e4b3d14211a02137d29b4402ed', 1641395826.6052415, 'approved', 'U0DANA', '"U0BOB U0DANA"', '55f18c65cd9f48e5b88eac735419d0d7', 'U0ALICE', 'default', 'C0OPS', '75d52c67-e394-470b-b097-327d247ed4c1', 'e4dab8860dd4293b12867d462001d100b533c314d5aed54f0202ef28c792483c', 'http://127.0.0.1:36433/archives/C0OPS/p1641395825888420');
INSERT INTO public.audit VALUES ('e9f3561c28634332b9f413f5d5fb78bd', 1641395826.6466794, 'overtaken', '', '"This was settled outside Slack, so no decision was sent from here."', '55f18c65cd9f48e5b88eac735419d0d7', 'U0ALICE', 'default', 'C0OPS', '75d52c67-e394-470b-b097-327d247ed4c1', 'e4dab8860dd4293b12867d462001d100b533c314d5aed54f0202ef28c792483c', 'http://127.0.0.1:36433/archives/C0OPS/p1641395825888420');
INSERT INTO public.audit VALUES ('4dadb33590d043388fbac4cfaf1a2aac', 1641395826.780783, 'opened', 'U0ALICE', '"action"', '3b55f422958542388349f8b7753b9957', 'U0ALICE', 'default', 'C0OPS', '75d52c67-e394-470b-b097-327d247ed4c1', '0ec3354541c6eb780a9bccbcd1f8d1143bcf1c82c3c06997e3efd6e9bb26e68b', 'http://127.0.0.1:36433/archives/C0OPS/p1641395825888420');
INSERT INTO public.audit VALUES ('25fc121207d84e35bda1a8ecb5e26d38', 1641395827.1705618, 'opened', 'U0ALICE', '"action"', '6fac73228b4c4cc2a3518e23d415fa1f', 'U0ALICE', 'default', 'C0OPS', '7bf8127e-f34f-4fd9-9127-e57388b03459', '30492500138a75d1aad1f1ee0b8cb9a283c3b43ee010e9d5d1fc7e9c4f95be02', 'http://127.0.0.1:36433/archives/C0OPS/p1641395826946450');
INSERT INTO public.audit VALUES ('ac5f645e169c450480327279224c0bcd', 1641395827.4108453, 'vote', 'U0BOB', '""', '6fac73228b4c4cc2a3518e23d415fa1f', 'U0ALICE', 'default', 'C0OPS', '7bf8127e-f34f-4fd9-9127-e57388b03459', '30492500138a75d1aad1f1ee0b8cb9a283c3b43ee010e9d5d1fc7e9c4f95be02', 'http://127.0.0.1:36433/archives/C0OPS/p1641395826946450');
INSERT INTO public.audit VALUES ('d349e1480f3241a8820bebc4896741ba', 1641395827.542713, 'vote', 'U0DANA', '""', '6fac73228b4c4cc2a3518e23d415fa1f', 'U0ALICE', 'default', 'C0OPS', '7bf8127e-f34f-4fd9-9127-e57388b03459', '30492500138a75d1aad1f1ee0b8cb9a283c3b43ee010e9d5d1fc7e9c4f95be02', 'http://127.0.0.1:36433/archives/C0OPS/p1641395826946450');
INSERT INTO public.audit VALUES ('55630131ce974c5ba25e10cfa4d348bd', 1641395827.5428472, 'approved', 'U0DANA', '"U0BOB U0DANA"', '6fac73228b4c4cc2a3518e23d415fa1f', 'U0ALICE', 'default', 'C0OPS', '7bf8127e-f34f-4fd9-9127-e57388b03459', '30492500138a75d1aad1f1ee0b8cb9a283c3b43ee010e9d5d1fc7e9c4f95be02', 'http://127.0.0.1:36433/archives/C0OPS/p1641395826946450');
INSERT INTO public.audit VALUES ('8234adfc939343e6a0488adac09981ba', 1641395827.5659752, 'sending', '', '""', '6fac73228b4c4cc2a3518e23d415fa1f', 'U0ALICE', 'default', 'C0OPS', '7bf8127e-f34f-4fd9-9127-e57388b03459', '30492500138a75d1aad1f1ee0b8cb9a283c3b43ee010e9d5d1fc7e9c4f95be02', 'http://127.0.0.1:36433/archives/C0OPS/p1641395826946450');
INSERT INTO public.audit VALUES ('7814abf9c25c4427802dea8452aa05c4', 1641395828.2027988, 'opened', 'U0ALICE', '"action"', 'ed3f47bbed624f0db6827dbf3f68e09a', 'U0ALICE', 'default', 'C0OPS', 'e76f22ee-8a46-4879-a71f-d0cc800dd6fe', 'cc3af749146a2d2637e9672bdda07902d0c163b22e4a5804e689b17ead54da7e', 'http://127.0.0.1:36433/archives/C0OPS/p1641395828101900');
INSERT INTO public.audit VALUES ('8666937e956e47ce895142e0a3aed083', 1641395828.4575682, 'vote', 'U0BOB', '""', 'ed3f47bbed624f0db6827dbf3f68e09a', 'U0ALICE', 'default', 'C0OPS', 'e76f22ee-8a46-4879-a71f-d0cc800dd6fe', 'cc3af749146a2d2637e9672bdda07902d0c163b22e4a5804e689b17ead54da7e', 'http://127.0.0.1:36433/archives/C0OPS/p1641395828101900');
INSERT INTO public.audit VALUES ('4d77bf60ebbf429e89a4e7edd5baab3f', 1641395828.6150818, 'vote', 'U0DANA', '""', 'ed3f47bbed624f0db6827dbf3f68e09a', 'U0ALICE', 'default', 'C0OPS', 'e76f22ee-8a46-4879-a71f-d0cc800dd6fe', 'cc3af749146a2d2637e9672bdda07902d0c163b22e4a5804e689b17ead54da7e', 'http://127.0.0.1:36433/archives/C0OPS/p1641395828101900');
INSERT INTO public.audit VALUES ('1d3407fd4bb54e449ecae4ea45e6f311', 1641395828.6152098, 'approved', 'U0DANA', '"U0BOB U0DANA"', 'ed3f47bbed624f0db6827dbf3f68e09a', 'U0ALICE', 'default', 'C0OPS', 'e76f22ee-8a46-4879-a71f-d0cc800dd6fe', 'cc3af749146a2d2637e9672bdda07902d0c163b22e4a5804e689b17ead54da7e', 'http://127.0.0.1:36433/archives/C0OPS/p1641395828101900');
INSERT INTO public.audit VALUES ('8865943dfce348c8a236104e9051c16d', 1641395828.6837788, 'sending', '', '""', 'ed3f47bbed624f0db6827dbf3f68e09a', 'U0ALICE', 'default', 'C0OPS', 'e76f22ee-8a46-4879-a71f-d0cc800dd6fe', 'cc3af749146a2d2637e9672bdda07902d0c163b22e4a5804e689b17ead54da7e', 'http://127.0.0.1:36433/archives/C0OPS/p1641395828101900');
INSERT INTO public.audit VALUES ('ee4425628f7945a9b724f2dc742b031e', 1641395828.9481258, 'moved_on', '', '"I did not hear back from the agent, but its task has moved on."', 'ed3f47bbed624f0db6827dbf3f68e09a', 'U0ALICE', 'default', 'C0OPS', 'e76f22ee-8a46-4879-a71f-d0cc800dd6fe', 'cc3af749146a2d2637e9672bdda07902d0c163b22e4a5804e689b17ead54da7e', 'http://127.0.0.1:36433/archives/C0OPS/p1641395828101900');

INSERT INTO public.audit_action VALUES ('180c2d832b7c6bf1c4e1422a07f9f610c4c3ba2a0b6eb000d244b26f07cbd135', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "04745e4f-3f5d-441c-bcc9-1f04447fcb24", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('2a42425cade80272b8c9759ea2f61c587b6fabb0565dab6d1be049cc2ef1df1d', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "c0d5970a-ff61-4c9a-b1fa-49427c0f4d7d", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('ce035e30c37948f8532bfbc5d594ec8f0aa111bb0dd9ae9a19f8f76cb30ac655', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "65178448-0afc-46c1-9559-175754238de0", "tool": "refund_order", "arguments": {"order": 1}}}]');
INSERT INTO public.audit_action VALUES ('db50dd9213b51cc97eb3e0cc9503de2a46118429d72a14a381990505de6ff29c', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "dceffdf4-8236-46e5-aeba-a5c60bdf40c1", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('e4dab8860dd4293b12867d462001d100b533c314d5aed54f0202ef28c792483c', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "a333e77b-3b3c-49ed-a2c1-06a38c71b6a8", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('0ec3354541c6eb780a9bccbcd1f8d1143bcf1c82c3c06997e3efd6e9bb26e68b', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "6a36646e-f567-4bc6-b20e-d74148ec1a1e", "tool": "refund_order", "arguments": {"order": 1}}}]');
INSERT INTO public.audit_action VALUES ('30492500138a75d1aad1f1ee0b8cb9a283c3b43ee010e9d5d1fc7e9c4f95be02', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "5f5a0847-6646-4459-afa4-0ccf53831c12", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO public.audit_action VALUES ('cc3af749146a2d2637e9672bdda07902d0c163b22e4a5804e689b17ead54da7e', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "3b530a98-1eef-472d-a3d0-1d3df445068e", "tool": "refund_order", "arguments": {"order": 0}}}]');

INSERT INTO public.gate VALUES ('96ab608849ab496586c9e91317e59373', 'T0SANDBOX:C0OPS:1641395823.432176', 'C0OPS:1641395823.432176', 'U0ALICE', 'default', '3e478043-7569-4ce9-9f7c-43f84ddd21c9', '018afde839f4a2b0bfd80db78cd11e273aba8c68191aa01e01db9176f3d89c4b', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "04745e4f-3f5d-441c-bcc9-1f04447fcb24", "tool": "refund_order", "arguments": {"order": 0}}}]', 'open', 1641395823.5303862, 1641395883.841009, false, '["U0BOB"]', NULL, '[]', '""', '[]', '""', NULL, '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('5dc8e31ccd4c4ee2b00a28c201cb58cc', 'T0SANDBOX:C0OPS:1641395823.908075', 'C0OPS:1641395823.908075', 'U0ALICE', 'default', '05d6add1-e8de-4bd8-ae97-2fafc5d865dc', 'b69ff57160d490a208d7722fe65bc05eb9b0a805e0ff2cb51365869ae1907c89', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "c0d5970a-ff61-4c9a-b1fa-49427c0f4d7d", "tool": "refund_order", "arguments": {"order": 0}}}]', 'closed', 1641395824.1064513, 1641395824.4207866, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '""', 'taken', '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('b66960865d024f518948782de566e517', 'T0SANDBOX:C0OPS:1641395823.908075', 'C0OPS:1641395823.908075', 'U0ALICE', 'default', '05d6add1-e8de-4bd8-ae97-2fafc5d865dc', 'bfc48e4dfbb37f8e1dcf65095d92a92a9b243891156b08bcf1c1b152efbe9b1b', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "65178448-0afc-46c1-9559-175754238de0", "tool": "refund_order", "arguments": {"order": 1}}}]', 'open', 1641395824.661007, 1641395884.6605422, false, '[]', NULL, '[]', '""', '[]', '""', NULL, '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('0b7a26ca31994b82a77f2d1d6f4492e9', 'T0SANDBOX:C0OPS:1641395824.621923', 'C0OPS:1641395824.621923', 'U0ALICE', 'default', 'f0a116e2-365d-46ff-b9df-444234ccc5ab', 'a5aad5e1abfa383a06544138b45d0d7ae1af01d090802c2f89e341365bb13ca9', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "dceffdf4-8236-46e5-aeba-a5c60bdf40c1", "tool": "refund_order", "arguments": {"order": 0}}}]', 'closed', 1641395825.0386667, 1641395825.503809, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '"The agent did not take this decision. Noorle takes decisions only from a user, and this bot has no stored login. If its credential is a service account''s, an admin must run `noorle-bridge login`.\n>injected fault\nIt is asked again below."', 'not_taken', '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('2c62bbc5ecdf48549688d724826cdac8', 'T0SANDBOX:C0OPS:1641395824.621923', 'C0OPS:1641395824.621923', 'U0ALICE', 'default', 'f0a116e2-365d-46ff-b9df-444234ccc5ab', 'a5aad5e1abfa383a06544138b45d0d7ae1af01d090802c2f89e341365bb13ca9', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "dceffdf4-8236-46e5-aeba-a5c60bdf40c1", "tool": "refund_order", "arguments": {"order": 0}}}]', 'open', 1641395825.80012, 1641395885.7997837, false, '[]', NULL, '[]', '""', '[]', '""', NULL, '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('55f18c65cd9f48e5b88eac735419d0d7', 'T0SANDBOX:C0OPS:1641395825.888420', 'C0OPS:1641395825.888420', 'U0ALICE', 'default', '75d52c67-e394-470b-b097-327d247ed4c1', '1cd7c88a55897f0462ff6a50766769f39b89a9132f0810a817ad90da1143d677', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "a333e77b-3b3c-49ed-a2c1-06a38c71b6a8", "tool": "refund_order", "arguments": {"order": 0}}}]', 'closed', 1641395826.1704063, 1641395826.6049757, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '"This was settled outside Slack, so no decision was sent from here."', 'overtaken', '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('3b55f422958542388349f8b7753b9957', 'T0SANDBOX:C0OPS:1641395825.888420', 'C0OPS:1641395825.888420', 'U0ALICE', 'default', '75d52c67-e394-470b-b097-327d247ed4c1', 'ce8cfd0dbf67ea1bdbd1cf9c28f9cc2ee837e507aaeddd21f51840c1e36d2f45', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "6a36646e-f567-4bc6-b20e-d74148ec1a1e", "tool": "refund_order", "arguments": {"order": 1}}}]', 'open', 1641395826.7805648, 1641395886.780397, false, '[]', NULL, '[]', '""', '[]', '""', NULL, '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('6fac73228b4c4cc2a3518e23d415fa1f', 'T0SANDBOX:C0OPS:1641395826.946450', 'C0OPS:1641395826.946450', 'U0ALICE', 'default', '7bf8127e-f34f-4fd9-9127-e57388b03459', '9105394d49871cefe632cac8f05b1b20355cd6059f6e49bd77f0e5313946ac53', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "5f5a0847-6646-4459-afa4-0ccf53831c12", "tool": "refund_order", "arguments": {"order": 0}}}]', 'sending', 1641395827.1703715, 1641395827.5425727, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '""', NULL, '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('ed3f47bbed624f0db6827dbf3f68e09a', 'T0SANDBOX:C0OPS:1641395828.101900', 'C0OPS:1641395828.101900', 'U0ALICE', 'default', 'e76f22ee-8a46-4879-a71f-d0cc800dd6fe', 'e9bfa41fa4b4949aeb6fd9b3b1033d31f004ba062dd983fcf41c279ce5dec3a2', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "3b530a98-1eef-472d-a3d0-1d3df445068e", "tool": "refund_order", "arguments": {"order": 0}}}]', 'closed', 1641395828.2025647, 1641395828.6149583, false, '["U0BOB", "U0DANA"]', 'approve', '["U0BOB", "U0DANA"]', '""', '[]', '"I did not hear back from the agent, but its task has moved on."', 'moved_on', '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');

INSERT INTO public.policy_file VALUES (1, '"/srv/bridge/bridge.toml"');

INSERT INTO public.procrastinate_events VALUES (5, 3, 'deferred', '2022-01-05 15:17:02.867043+00');
INSERT INTO public.procrastinate_events VALUES (6, 3, 'started', '2022-01-05 15:17:02.874117+00');
INSERT INTO public.procrastinate_events VALUES (20, 15, 'deferred', '2022-01-05 15:17:06.978879+00');
INSERT INTO public.procrastinate_events VALUES (21, 15, 'started', '2022-01-05 15:17:06.98277+00');
INSERT INTO public.procrastinate_events VALUES (23, 18, 'deferred', '2022-01-05 15:17:08.119069+00');
INSERT INTO public.procrastinate_events VALUES (24, 18, 'started', '2022-01-05 15:17:08.120866+00');
INSERT INTO public.procrastinate_events VALUES (26, 21, 'deferred', '2022-01-05 15:17:09.270859+00');
INSERT INTO public.procrastinate_events VALUES (27, 21, 'started', '2022-01-05 15:17:09.273002+00');
INSERT INTO public.procrastinate_events VALUES (28, 22, 'deferred', '2022-01-05 15:17:09.889247+00');
INSERT INTO public.procrastinate_events VALUES (29, 22, 'started', '2022-01-05 15:17:09.890217+00');
INSERT INTO public.procrastinate_events VALUES (30, 23, 'deferred', '2022-01-05 15:17:10.793936+00');
INSERT INTO public.procrastinate_events VALUES (31, 23, 'started', '2022-01-05 15:17:10.797917+00');
INSERT INTO public.procrastinate_events VALUES (32, 24, 'deferred', '2022-01-05 15:17:10.829774+00');
INSERT INTO public.procrastinate_events VALUES (33, 24, 'started', '2022-01-05 15:17:10.837781+00');

INSERT INTO public.procrastinate_jobs VALUES (3, 'default', 'advance', 0, 'T0SANDBOX:C0OPS:1641395822.837699', 'T0SANDBOX:C0OPS:1641395822.837699', '{"thread_id": "T0SANDBOX:C0OPS:1641395822.837699"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (15, 'default', 'advance', 0, 'T0SANDBOX:C0OPS:1641395826.946450', 'T0SANDBOX:C0OPS:1641395826.946450', '{"thread_id": "T0SANDBOX:C0OPS:1641395826.946450"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (18, 'default', 'advance', 0, 'T0SANDBOX:C0OPS:1641395828.101900', 'T0SANDBOX:C0OPS:1641395828.101900', '{"thread_id": "T0SANDBOX:C0OPS:1641395828.101900"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (21, 'default', 'advance', 0, 'T0SANDBOX:D0ALICE:1641395829.259921', 'T0SANDBOX:D0ALICE:1641395829.259921', '{"thread_id": "T0SANDBOX:D0ALICE:1641395829.259921"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (22, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1641395829.849470', 'T0SANDBOX:C0GENERAL:1641395829.849470', '{"thread_id": "T0SANDBOX:C0GENERAL:1641395829.849470"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (23, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1641395822.465988', 'T0SANDBOX:C0GENERAL:1641395822.465988', '{"thread_id": "T0SANDBOX:C0GENERAL:1641395822.465988"}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (24, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1641395830.788907', 'T0SANDBOX:C0GENERAL:1641395830.788907', '{"thread_id": "T0SANDBOX:C0GENERAL:1641395830.788907"}', 'doing', NULL, 0, false, 1);

INSERT INTO public.procrastinate_workers OVERRIDING SYSTEM VALUE VALUES (1, '2022-01-05 15:17:10.608312+00');

INSERT INTO public.spend VALUES (1, 1641395822.5707445, '{"at": 1641395822.5707445, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (2, 1641395822.615044, '{"at": 1641395822.615044, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (3, 1641395822.8227973, '{"at": 1641395822.8227973, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (4, 1641395822.9252112, '{"at": 1641395822.9252112, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (5, 1641395823.427031, '{"at": 1641395823.427031, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (6, 1641395823.501224, '{"at": 1641395823.501224, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (7, 1641395823.569844, '{"at": 1641395823.569844, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (8, 1641395823.5778806, '{"at": 1641395823.5778806, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (9, 1641395823.7445748, '{"at": 1641395823.7445748, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (10, 1641395823.8252733, '{"at": 1641395823.8252733, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (11, 1641395823.8791103, '{"at": 1641395823.8791103, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (12, 1641395824.0343034, '{"at": 1641395824.0343034, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (13, 1641395824.0603206, '{"at": 1641395824.0603206, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (14, 1641395824.2818935, '{"at": 1641395824.2818935, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (15, 1641395824.334811, '{"at": 1641395824.334811, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (16, 1641395824.3667912, '{"at": 1641395824.3667912, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (17, 1641395824.408477, '{"at": 1641395824.408477, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (18, 1641395824.4143717, '{"at": 1641395824.4143717, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (19, 1641395824.45791, '{"at": 1641395824.45791, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (20, 1641395824.4745147, '{"at": 1641395824.4745147, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"conversations.replies": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (21, 1641395824.5364072, '{"at": 1641395824.5364072, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (22, 1641395824.5997326, '{"at": 1641395824.5997326, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": [["chat.postMessage", 1641395824.5364072]]}');
INSERT INTO public.spend VALUES (23, 1641395824.6354454, '{"at": 1641395824.6354454, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (24, 1641395824.8101609, '{"at": 1641395824.8101609, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (25, 1641395825.0201328, '{"at": 1641395825.0201328, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (26, 1641395825.2572188, '{"at": 1641395825.2572188, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (27, 1641395825.3117595, '{"at": 1641395825.3117595, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (28, 1641395825.357027, '{"at": 1641395825.357027, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (29, 1641395825.4739976, '{"at": 1641395825.4739976, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (30, 1641395825.490125, '{"at": 1641395825.490125, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (31, 1641395825.5486207, '{"at": 1641395825.5486207, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"conversations.replies": 1, "chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (32, 1641395825.8628352, '{"at": 1641395825.8628352, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (33, 1641395825.9208512, '{"at": 1641395825.9208512, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (34, 1641395826.1424553, '{"at": 1641395826.1424553, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (35, 1641395826.3493853, '{"at": 1641395826.3493853, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (36, 1641395826.4378393, '{"at": 1641395826.4378393, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (37, 1641395826.494937, '{"at": 1641395826.494937, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (38, 1641395826.5856762, '{"at": 1641395826.5856762, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (41, 1641395826.6860552, '{"at": 1641395826.6860552, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (42, 1641395826.7181585, '{"at": 1641395826.7181585, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (39, 1641395826.5968566, '{"at": 1641395826.5968566, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (40, 1641395826.6453893, '{"at": 1641395826.6453893, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (43, 1641395826.9205048, '{"at": 1641395826.9205048, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (44, 1641395827.141927, '{"at": 1641395827.141927, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (45, 1641395827.3566594, '{"at": 1641395827.3566594, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (46, 1641395827.4008992, '{"at": 1641395827.4008992, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (47, 1641395827.4795296, '{"at": 1641395827.4795296, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (48, 1641395827.525418, '{"at": 1641395827.525418, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (49, 1641395827.5345235, '{"at": 1641395827.5345235, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (50, 1641395827.5580208, '{"at": 1641395827.5580208, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"conversations.replies": 1, "chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (51, 1641395827.6025147, '{"at": 1641395827.6025147, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (52, 1641395828.0944927, '{"at": 1641395828.0944927, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (53, 1641395828.1826487, '{"at": 1641395828.1826487, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (54, 1641395828.3880613, '{"at": 1641395828.3880613, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (55, 1641395828.4470859, '{"at": 1641395828.4470859, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (56, 1641395828.4946284, '{"at": 1641395828.4946284, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (57, 1641395828.6024203, '{"at": 1641395828.6024203, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (58, 1641395828.6098988, '{"at": 1641395828.6098988, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (59, 1641395828.6686425, '{"at": 1641395828.6686425, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"conversations.replies": 1, "chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (60, 1641395828.7130342, '{"at": 1641395828.7130342, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (61, 1641395828.7435114, '{"at": 1641395828.7435114, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (62, 1641395828.9870315, '{"at": 1641395828.9870315, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (63, 1641395829.2394943, '{"at": 1641395829.2394943, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (64, 1641395829.3410745, '{"at": 1641395829.3410745, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (65, 1641395829.8327491, '{"at": 1641395829.8327491, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.appendStream": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (66, 1641395829.8634028, '{"at": 1641395829.8634028, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (67, 1641395830.4346325, '{"at": 1641395830.4346325, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {}, "started": 0, "seats": {"EDIT": 0, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (68, 1641395830.731393, '{"at": 1641395830.731393, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (69, 1641395830.8662574, '{"at": 1641395830.8662574, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (70, 1641395830.9408514, '{"at": 1641395830.9408514, "replica": "38d1dd91810a454f9f3af0d7e6f6315d", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');

INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641395823.432176', 'C0OPS', '1641395823.432176', '["U0ALICE"]', 2, 1641395883.841009, NULL, 'default', '47db0796-14ae-4627-b326-2fe33831df78', false, '1641395823.432176', '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641395822.645936', 'C0GENERAL', '1641395822.645936', '["U0ALICE"]', 1, NULL, NULL, 'default', NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641395822.837699', 'C0OPS', '1641395822.837699', '["U0ALICE"]', 1, 1641395882.885932, 1641395823.9458127, 'default', 'e0e58635-eb14-42d1-8b79-67cef200f274', false, '1641395822.837699', '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641395826.946450', 'C0OPS', '1641395826.946450', '["U0ALICE"]', 1, 1641395887.6104627, 1641395828.6350482, 'default', 'f7207359-01c3-4d6f-b64f-aa4445d71fb9', false, '1641395826.946450', '[1641395827.1703715, 1641395827.5427744]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641395823.908075', 'C0OPS', '1641395823.908075', '["U0ALICE"]', 1, 1641395884.6605422, NULL, 'default', '456140a3-63d8-4001-84aa-48826e56dba5', false, '1641395823.908075', '[1641395824.1064513, 1641395824.4209633]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641395824.621923', 'C0OPS', '1641395824.621923', '["U0ALICE"]', 1, 1641395885.7997837, NULL, 'default', '9ec51b37-296b-4f7e-b5cd-94bcf8da2434', false, '1641395824.621923', '[1641395825.0386667, 1641395825.5040286]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641395830.788907', 'C0GENERAL', '1641395830.788907', '["U0BOB"]', 1, 1641395890.8492112, 1641395831.852761, NULL, NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641395825.888420', 'C0OPS', '1641395825.888420', '["U0ALICE"]', 1, 1641395886.780397, NULL, 'default', '9e0c4c4a-35ca-4961-b368-a9feb55a498b', false, '1641395825.888420', '[1641395826.1704063, 1641395826.605168]', 1641395826.6465356, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641395828.101900', 'C0OPS', '1641395828.101900', '["U0ALICE"]', 1, 1641395888.6456156, 1641395830.009878, 'default', 'c8d8181e-fe7b-4072-8186-4592d3cdcc51', false, '1641395828.101900', '[1641395828.2025647, 1641395828.615141]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641395822.465988', 'C0GENERAL', '1641395822.465988', '["U0ALICE"]', 2, 1641395890.8038435, 1641395831.9444332, 'default', '15fdc6d4-8ce7-4d70-a468-1dc28806d446', true, '1641395822.465988', '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:D0ALICE:1641395829.259921', 'D0ALICE', '1641395829.259921', '["U0ALICE"]', 1, 1641395889.3034432, 1641395830.3578186, 'default', 'c4af8491-e7f7-478c-b654-ff1fecee6354', false, '1641395829.259921', '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641395829.849470', 'C0GENERAL', '1641395829.849470', '["U0ALICE"]', 1, 1641395889.8992589, 1641395831.7464063, 'default', '36c47bb6-b198-4777-9e61-8bc6fd9d33c5', false, '1641395829.849470', '[]', NULL, '[]');

INSERT INTO public.turn VALUES ('C0GENERAL:1641395822.465988', 'T0SANDBOX:C0GENERAL:1641395822.465988', '1641395822.465988', 'U0ALICE', true, '{}', 1641395822.4725688, 0, 'done', false, 1641395822.5884876, '4041e836-7459-41f3-8eaa-05f0b12d9347', '[]', '[]', '{"0.0": {"digest": "0761af009e9e63cf6f1989aef8e5af8a737f39838599f42aeb18c8d2385cdc09", "placeholder": false, "length": 8, "channel": "C0GENERAL", "thread_ts": "1641395822.465988", "at": 1641395822.621529, "ts": "1641395822.627308"}}', NULL, '""', 'completed', 1641395822.636361, 'person', 'author', NULL, 0, 1641395822.6359303, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641395823.908075', 'T0SANDBOX:C0OPS:1641395823.908075', '1641395823.908075', 'U0ALICE', true, '{"text": "<@U0BOT> refund and refund"}', 1641395823.916204, 4, 'parked', false, 1641395824.0311613, '05d6add1-e8de-4bd8-ae97-2fafc5d865dc', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}, {"answer": [32, "3fd3b8bb4380b431d84471a32fafe6293678c1a6edc32a35b40c5bb72b59a6d9"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641395823.908075", "at": 1641395824.0678096, "ts": "1641395824.090177"}, "5dc8e31ccd4c4ee2b00a28c201cb58cc.card": {"digest": "90bb0911642162664376f0539cbd7cfef1192850e7e445f15a6e56ee906b7484", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395823.908075", "at": 1641395824.2927094, "ts": "1641395824.300587"}, "1.0": {"digest": "403c5c1f86dd467c2738d49289c1ff36a627b3644c88c03f9e55ee37b94f35e1", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641395823.908075", "at": 1641395824.5386753, "ts": "1641395824.614184"}, "b66960865d024f518948782de566e517.card": {"digest": "e107858a5641f58cc108343bb87486ca74933215da2543b31b8f5de0e396e62b", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395823.908075", "at": 1641395824.8166254, "ts": "1641395824.825492"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, 1641395824.105938, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641395822.645936', 'T0SANDBOX:C0GENERAL:1641395822.645936', '1641395822.645936', 'U0ALICE', true, '{"text": "<@U0BOT> quick, the one that was not heard"}', 1641395822.6468213, 1, 'done', false, 1641395822.7031603, NULL, '[]', '[]', '{"0.notice": {"digest": "f0ebd97f5ded48848ac8b12214b21236730f99f4bca70119da6c118b001bd99c", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641395822.645936", "at": 1641395822.825683, "ts": "1641395822.834863"}}', NULL, '""', 'doubtful', 1641395822.8535216, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641395822.837699', 'T0SANDBOX:C0OPS:1641395822.837699', '1641395822.837699', 'U0ALICE', true, '{"text": "<@U0BOT> talk"}', 1641395822.84117, 2, 'running', false, 1641395822.9111884, '03178edf-8398-4019-9dca-1651d257abff', '[]', '[]', '{"0.0": {"digest": "", "placeholder": false, "length": 5, "channel": "C0OPS", "thread_ts": "1641395822.837699", "at": 1641395822.936566, "ts": "1641395822.944969"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641395823.432176', 'T0SANDBOX:C0OPS:1641395823.432176', '1641395823.432176', 'U0ALICE', true, '{"text": "<@U0BOT> refund"}', 1641395823.4344695, 3, 'parked', false, 1641395823.4740317, '3e478043-7569-4ce9-9f7c-43f84ddd21c9', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641395823.432176", "at": 1641395823.5099795, "ts": "1641395823.519909"}, "96ab608849ab496586c9e91317e59373.card": {"digest": "300e21c56a830973f38ca44328092ea27e10ed8fc8611a4af251ea6d2e1fc2bc", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395823.432176", "at": 1641395823.752405, "ts": "1641395823.766228"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, 1641395823.52991, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641395825.888420', 'T0SANDBOX:C0OPS:1641395825.888420', '1641395825.888420', 'U0ALICE', true, '{"text": "<@U0BOT> refund and refund"}', 1641395825.889123, 6, 'parked', false, 1641395825.9613068, '75d52c67-e394-470b-b097-327d247ed4c1', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}, {"answer": [32, "3fd3b8bb4380b431d84471a32fafe6293678c1a6edc32a35b40c5bb72b59a6d9"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641395825.888420", "at": 1641395826.150004, "ts": "1641395826.164142"}, "55f18c65cd9f48e5b88eac735419d0d7.card": {"digest": "cea13b0e99f5db423e096b28795b156eae5f280995ea1c011c6779db5ea78b05", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395825.888420", "at": 1641395826.3528714, "ts": "1641395826.374265"}, "1.0": {"digest": "403c5c1f86dd467c2738d49289c1ff36a627b3644c88c03f9e55ee37b94f35e1", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641395825.888420", "at": 1641395826.699515, "ts": "1641395826.738340"}, "3b55f422958542388349f8b7753b9957.card": {"digest": "f6b34e8c5036064cde94ba3b3cfc2c4fbbad7e96588d29ffcfe41262701ea406", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395825.888420", "at": 1641395826.9283407, "ts": "1641395826.943405"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, 1641395826.1699471, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641395824.621923', 'T0SANDBOX:C0OPS:1641395824.621923', '1641395824.621923', 'U0ALICE', true, '{"text": "<@U0BOT> refund"}', 1641395824.622749, 5, 'parked', false, 1641395824.7262092, 'f0a116e2-365d-46ff-b9df-444234ccc5ab', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}, {"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641395824.621923", "at": 1641395825.0229669, "ts": "1641395825.030517"}, "0b7a26ca31994b82a77f2d1d6f4492e9.card": {"digest": "37771da5cbef793dfddb765ff375d4348afd1c034a7e3be1eddf6752bdaf5ddf", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395824.621923", "at": 1641395825.2660878, "ts": "1641395825.274797"}, "2c62bbc5ecdf48549688d724826cdac8.card": {"digest": "cf5ab779a83c73855a65258f302259c642918d2dc7a8fe05864275b94e0ed056", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395824.621923", "at": 1641395825.934399, "ts": "1641395825.951318"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, 1641395825.03812, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641395826.946450', 'T0SANDBOX:C0OPS:1641395826.946450', '1641395826.946450', 'U0ALICE', true, '{"text": "<@U0BOT> refund"}', 1641395826.9473019, 7, 'parked', false, 1641395827.00725, '7bf8127e-f34f-4fd9-9127-e57388b03459', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641395826.946450", "at": 1641395827.1499825, "ts": "1641395827.162150"}, "6fac73228b4c4cc2a3518e23d415fa1f.card": {"digest": "90bb0911642162664376f0539cbd7cfef1192850e7e445f15a6e56ee906b7484", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395826.946450", "at": 1641395827.360355, "ts": "1641395827.370215"}, "1.0": {"digest": "", "placeholder": false, "length": 5, "channel": "C0OPS", "thread_ts": "1641395826.946450", "at": 1641395827.6114452, "ts": "1641395827.634196"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, 1641395827.16994, NULL, false);
INSERT INTO public.turn VALUES ('C0OPS:1641395828.101900', 'T0SANDBOX:C0OPS:1641395828.101900', '1641395828.101900', 'U0ALICE', true, '{"text": "<@U0BOT> refund"}', 1641395828.1034296, 8, 'running', false, 1641395828.1429083, 'e76f22ee-8a46-4879-a71f-d0cc800dd6fe', '[]', '[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641395828.101900", "at": 1641395828.1847312, "ts": "1641395828.194310"}, "ed3f47bbed624f0db6827dbf3f68e09a.card": {"digest": "6d9ae143e47399d6ca81881cf3298969f9bfc6a5257a6be196fc5a45369c9d7b", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395828.101900", "at": 1641395828.4038599, "ts": "1641395828.412211"}, "1.0": {"digest": "", "placeholder": false, "length": 5, "channel": "C0OPS", "thread_ts": "1641395828.101900", "at": 1641395828.7702494, "ts": "1641395828.790355"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, 1641395828.2019691, NULL, false);
INSERT INTO public.turn VALUES ('D0ALICE:1641395829.259921', 'T0SANDBOX:D0ALICE:1641395829.259921', '1641395829.259921', 'U0ALICE', true, '{"text": "talk"}', 1641395829.2616553, 6, 'running', false, 1641395829.3070238, 'c0fc3c78-6d94-488d-8979-4ba9879421d6', '[]', '[]', '{"0.0": {"digest": "", "streaming": true, "placeholder": false, "length": 5, "channel": "D0ALICE", "thread_ts": "1641395829.259921", "at": 1641395829.3461342, "ts": "1641395829.352728"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641395830.788907', 'T0SANDBOX:C0GENERAL:1641395830.788907', '1641395830.788907', 'U0BOB', true, '{}', 1641395830.7919133, 0, 'telling', false, NULL, NULL, '[]', '[]', '{}', NULL, '"Mention me or send me a DM, and the agent answers in the thread. Each thread is one conversation. Once you have mentioned me in a thread, plain replies reach me too.\nThese are commands when they are the whole message:\n\u2022 `stop` ends the answer that is running, and keeps the text so far\n\u2022 `reset` starts a fresh conversation in this thread\n\u2022 `mute` makes me answer only mentions here, until you mention me with `unmute`\n\u2022 `pending` lists the approvals that are waiting for you\n\u2022 `help` shows this\nA message that is waiting its turn can still be edited, or deleted to withdraw it."', 'command', NULL, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641395830.748634', 'T0SANDBOX:C0GENERAL:1641395822.465988', '1641395830.748634', 'U0ALICE', true, '{}', 1641395830.750031, 5, 'telling', false, NULL, NULL, '[]', '[]', '{"notice": {"digest": "54c50a71bf83f285645ddd4c213cdf0d99087a300cae1dd590342f00ce1c614a", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641395822.465988", "at": 1641395830.9433427}}', NULL, '"I will answer only mentions in this thread, until someone mentions me with `unmute`."', 'command', NULL, 'person', 'thread', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641395829.849470', 'T0SANDBOX:C0GENERAL:1641395829.849470', '1641395829.849470', 'U0ALICE', true, '{"text": "<@U0BOT> silent"}', 1641395829.850458, 6, 'running', false, 1641395829.9300756, '118dc0a5-3b9a-4e33-b153-f289e368a686', '[]', '[]', '{"0.0": {"digest": "", "placeholder": true, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641395829.849470", "at": 1641395830.7377028, "ts": "1641395830.744701"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, NULL, NULL, false);

INSERT INTO public.turn_usage VALUES ('C0GENERAL:1641395822.465988/0', 1641395822.4725688, 'default', 'U0ALICE', 'completed', 0.163, 0.164);
INSERT INTO public.turn_usage VALUES ('C0GENERAL:1641395822.645936/0', 1641395822.6468213, 'default', 'U0ALICE', 'doubtful', NULL, 0.207);

SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 33, true);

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
