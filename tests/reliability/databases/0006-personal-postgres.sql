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

INSERT INTO public.audit VALUES ('3dd6af2d1d8e407298821d1482a2fc37', 1641395791.7464583, 'vote', 'U0BOB', '""', '8d9df988080e4df78e88481357f5e6c2', 'anon-hwawbk', 'default', 'C0GENERAL', '4718d755-962b-4daa-9f2e-c3526f4be98f', '2d00efa3e907ae8ce688444001cc546b50f965044450116d825d67ae611a4da5', 'http://127.0.0.1:38373/archives/C0GENERAL/p1641395791373315');
INSERT INTO public.audit VALUES ('4e23d7a4e18145b587020b5771f02803', 1641395791.833458, 'vote', 'anon-hwawbk', '""', '8d9df988080e4df78e88481357f5e6c2', 'anon-hwawbk', 'default', 'C0GENERAL', '4718d755-962b-4daa-9f2e-c3526f4be98f', '2d00efa3e907ae8ce688444001cc546b50f965044450116d825d67ae611a4da5', 'http://127.0.0.1:38373/archives/C0GENERAL/p1641395791373315');
INSERT INTO public.audit VALUES ('55c6b6d09e5646c88a64e9d8d3fed677', 1641395791.5199537, 'opened', 'anon-hwawbk', '"action"', '8d9df988080e4df78e88481357f5e6c2', 'anon-hwawbk', 'default', 'C0GENERAL', '4718d755-962b-4daa-9f2e-c3526f4be98f', '2d00efa3e907ae8ce688444001cc546b50f965044450116d825d67ae611a4da5', 'http://127.0.0.1:38373/archives/C0GENERAL/p1641395791373315');
INSERT INTO public.audit VALUES ('98fe3ef14a934c8bb24e1ae9e43a728d', 1641395791.9538224, 'taken', '', '""', '8d9df988080e4df78e88481357f5e6c2', 'anon-hwawbk', 'default', 'C0GENERAL', '4718d755-962b-4daa-9f2e-c3526f4be98f', '2d00efa3e907ae8ce688444001cc546b50f965044450116d825d67ae611a4da5', 'http://127.0.0.1:38373/archives/C0GENERAL/p1641395791373315');
INSERT INTO public.audit VALUES ('9a24594a36d14875a3018e61d868bf11', 1641395791.833598, 'approved', 'anon-hwawbk', '"U0BOB anon-hwawbk"', '8d9df988080e4df78e88481357f5e6c2', 'anon-hwawbk', 'default', 'C0GENERAL', '4718d755-962b-4daa-9f2e-c3526f4be98f', '2d00efa3e907ae8ce688444001cc546b50f965044450116d825d67ae611a4da5', 'http://127.0.0.1:38373/archives/C0GENERAL/p1641395791373315');
INSERT INTO public.audit VALUES ('f3544d8b08d04e1b934a157c0ad7ed30', 1641395791.9352126, 'sending', '', '""', '8d9df988080e4df78e88481357f5e6c2', 'anon-hwawbk', 'default', 'C0GENERAL', '4718d755-962b-4daa-9f2e-c3526f4be98f', '2d00efa3e907ae8ce688444001cc546b50f965044450116d825d67ae611a4da5', 'http://127.0.0.1:38373/archives/C0GENERAL/p1641395791373315');
INSERT INTO public.audit VALUES ('76789955375c41bebe1cec0dc4d5db6c', 1641395795.7834072, 'opened', 'U0ALICE', '"action"', 'a1d6fb10342c47769f4f302e3f8e84cb', 'U0ALICE', 'default', 'C0GENERAL', '9140ddc8-59be-4edf-ba2f-618edfd8e60e', '5dc3e55ebaae3449543ac1d7fadfb647710cbc7026fcad47c7bbe76b81718b2d', 'http://127.0.0.1:38373/archives/C0GENERAL/p1641395795405193');
INSERT INTO public.audit VALUES ('954b9d29ace947adb54df6314246a40c', 1641395795.948433, 'vote', 'U0BOB', '""', 'a1d6fb10342c47769f4f302e3f8e84cb', 'U0ALICE', 'default', 'C0GENERAL', '9140ddc8-59be-4edf-ba2f-618edfd8e60e', '5dc3e55ebaae3449543ac1d7fadfb647710cbc7026fcad47c7bbe76b81718b2d', 'http://127.0.0.1:38373/archives/C0GENERAL/p1641395795405193');
INSERT INTO public.audit VALUES ('a7502d94b5f24f9686a6949dd8032719', 1641395796.2294424, 'opened', 'U0ALICE', '"either"', 'c0470af8f4914c3a92a6dab2fb9defc7', 'U0ALICE', 'default', 'C0GENERAL', '30357fa2-a631-4974-a5b9-b2120e2213a0', '44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854', 'http://127.0.0.1:38373/archives/C0GENERAL/p1641395796065907');
INSERT INTO public.audit VALUES ('7db87c86749d46d595bfdfd40d2d2c60', 1641395796.3485, 'reply_held', 'U0ALICE', '"only staging"', 'c0470af8f4914c3a92a6dab2fb9defc7', 'U0ALICE', 'default', 'C0GENERAL', '30357fa2-a631-4974-a5b9-b2120e2213a0', '44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854', 'http://127.0.0.1:38373/archives/C0GENERAL/p1641395796065907');
INSERT INTO public.audit VALUES ('eb50db1a574a4aa29941b115acca7161', 1641395796.4164743, 'vote', 'U0BOB', '""', 'c0470af8f4914c3a92a6dab2fb9defc7', 'U0ALICE', 'default', 'C0GENERAL', '30357fa2-a631-4974-a5b9-b2120e2213a0', '44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854', 'http://127.0.0.1:38373/archives/C0GENERAL/p1641395796065907');

INSERT INTO public.audit_action VALUES ('2d00efa3e907ae8ce688444001cc546b50f965044450116d825d67ae611a4da5', '[{"erased": true}]');
INSERT INTO public.audit_action VALUES ('5dc3e55ebaae3449543ac1d7fadfb647710cbc7026fcad47c7bbe76b81718b2d', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "85bc5bd7-68db-45fa-8fee-b8878732cc2d", "tool": "refund_order", "arguments": {"order": 4471}}}]');
INSERT INTO public.audit_action VALUES ('44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854', '[{"text": "Which one?"}]');

INSERT INTO public.conversation VALUES ('T0SANDBOX:C0GENERAL:1641395791.373315', 'U0DANA', 'c653123dca0905e75e127d9631e05c11f2bea782f7bb5e615c251e48ad1cf4e7', NULL, 'e290ab2b-9b0b-4572-93ec-6221d28d8f1e', '1641395791.373315', '[]');
INSERT INTO public.conversation VALUES ('T0SANDBOX:C0OPS:1641395794.423923', '', '', NULL, '5598af36-5f95-4e12-8fb8-f049247e1b14', '1641395794.423923', '[]');
INSERT INTO public.conversation VALUES ('T0SANDBOX:C0OPS:1641395794.604453', '', '', NULL, '836ab41f-345d-4850-a07a-e78c13e6e5b2', '1641395794.604453', '[]');
INSERT INTO public.conversation VALUES ('T0SANDBOX:C0GENERAL:1641395795.405193', 'U0ALICE', 'b595101af3afe93343acb7181bc1593573485685c06d714e9a9398b0207f8952', NULL, '42dfef4f-2376-46b2-883d-8c6b59e74c48', '1641395795.629351', '["1641395795.514042"]');
INSERT INTO public.conversation VALUES ('T0SANDBOX:C0GENERAL:1641395796.065907', 'U0ALICE', 'b595101af3afe93343acb7181bc1593573485685c06d714e9a9398b0207f8952', NULL, '4de93254-7e7c-4890-8d2b-09cf6d072dae', '1641395796.065907', '[]');

INSERT INTO public.device_flow VALUES ('U0BOB', 'gAAAAABh1bZTXbTR5u03TGut8lT2XSWkVmKZM8-cVvi-ri8U5j5hbZNtsLlqpw53sxAwqN8jDKEDGsWwBgWgcrn-8wa0oXTjoKoejkiKVZuYGFU6ckDRM0GnVboHSfArEBVgbOQheqPQHo_IpfO6qb3zG-T5paCW1632MLtzUQGX2oj5CuiAISIhvkXuQ5nxgm5zt05OE0I_94DN6qoxj18FpCoSQovZhdB0ihYHAf-BnSMDGllzYq-EM42rQQNwKdvZsm7feA9PBIx5adr4t0wpd9fTh0uhZQrFnAseWnH8mtQMpKA1jbhWozN8Sz0XrokB-uYAs39P', 0.2, 1641395796.5249002, 11641395795.60085, NULL, NULL);

INSERT INTO public.firing VALUES ('C0OPS:1641395794.423923', 'alerts', 'run', '7917f1dd6232663cab385eeb3ec3e6ee9ce87ba859701e0ac7e4e87a047e064c', NULL, 1641395794.423923, 1641395794.4491758);
INSERT INTO public.firing VALUES ('C0OPS:1641395794.604453', 'alerts', 'run', '820a13d37dfabf1016bc0d0dda260463afcb94a234aebeff183ff0d8fedce4f3', NULL, 1641395794.604453, 1641395794.6224453);
INSERT INTO public.firing VALUES ('C0OPS:1641395794.859483', 'alerts', 'point', '820a13d37dfabf1016bc0d0dda260463afcb94a234aebeff183ff0d8fedce4f3', 'C0OPS:1641395794.604453', 1641395794.859483, 1641395794.888174);

INSERT INTO public.gate VALUES ('c0470af8f4914c3a92a6dab2fb9defc7', 'T0SANDBOX:C0GENERAL:1641395796.065907', 'C0GENERAL:1641395796.065907', 'U0ALICE', 'default', '30357fa2-a631-4974-a5b9-b2120e2213a0', 'ffe2ed9497806b01c712492dfbf1e1933fad30e69f5a3b16004ceae9e61dd4de', 'either', '[{"text": "Which one?"}]', 'open', 1641395796.2291787, 1641395856.429288, false, '["U0BOB"]', NULL, '[]', '""', '[]', '""', NULL, '{"number": 1, "turn_id": "C0GENERAL:1641395796.287903", "author": "U0ALICE", "edited_ts": "0", "text": "only staging", "file_names": [], "is_held": true}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO public.gate VALUES ('a1d6fb10342c47769f4f302e3f8e84cb', 'T0SANDBOX:C0GENERAL:1641395795.405193', 'C0GENERAL:1641395795.629351', 'U0ALICE', 'default', '9140ddc8-59be-4edf-ba2f-618edfd8e60e', '9542dd8ed7483907072af84890897e245fd39263a978a4501ec67f8275b05f64', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "85bc5bd7-68db-45fa-8fee-b8878732cc2d", "tool": "refund_order", "arguments": {"order": 4471}}}]', 'open', 1641395795.7831547, 1641395856.00054, false, '["U0BOB"]', NULL, '[]', '""', '[]', '""', NULL, '{}', NULL, 'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');

INSERT INTO public.login VALUES ('U0ALICE', 'gAAAAABh1bZTdHh0Ymc-FcWLReHFVFlfZx3w2QX-xIfQAaBG51DKv7DcSUF1WjchEA3ZM5f0Z6aSD7sWci5Q7k15u1CFsh-BrnEv8w0d1CYD0hJc8YKPJoOsRM-mAhQKNtfMTCa94BC6XnmEcOlYjz53HscmCfOAeT7E5WXunYoOPw90EDXbKf5_Bi6y1wbTsSsSeyjgdZdyUABTfoo63VEn0xqQrrLhsUfZgBl1oJcR9cd4nuhNnyDNz0awVs8N_o3psRlvB1Xb8y1ewEkojZUjwCLOQOZFRXseEju6KUOnjgBF8HTst7mNdecViuk5lSQsJZnK-yv2c9sD9nUzUt9kc5o24sPObrdgxUjlHDHvvTM2qKtQ1IZ7LYRpGjDcDqdg1bUrB9zP4HbYvyXd-t8abb8qR4Yg_iGcRW5WmLim7cgYsIheIf6-HJxL7fVg0VFlCEc72RdkuLdUH-ekeePsgfmQI8HqqTk-rVmRerjgX26EdmEEQWLm_jVBT8uV-iTcSESIHz_1O0bQqaQAFHyS3IyO4au0UQLsGh4oK5e8Sgc0UDg_iflQag5pg9cTbbbH4SNwlCpmFGc67CEg1ME5R_Z1G2qY3j6evEsrk7LqjT3wJXOFU9de2yyzeObfFFsG3J-FKFu-', 0);

INSERT INTO public.policy_file VALUES (1, '"/srv/bridge/bridge.toml"');

INSERT INTO public.procrastinate_events VALUES (22, 15, 'deferred', '2022-01-05 15:16:36.309058+00');
INSERT INTO public.procrastinate_events VALUES (23, 17, 'deferred', '2022-01-05 15:16:36.452404+00');

INSERT INTO public.procrastinate_jobs VALUES (15, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1641395796.065907', 'T0SANDBOX:C0GENERAL:1641395796.065907', '{"thread_id": "T0SANDBOX:C0GENERAL:1641395796.065907"}', 'todo', NULL, 0, false, NULL);
INSERT INTO public.procrastinate_jobs VALUES (17, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1641395795.405193', 'T0SANDBOX:C0GENERAL:1641395795.405193', '{"thread_id": "T0SANDBOX:C0GENERAL:1641395795.405193"}', 'todo', NULL, 0, false, NULL);

INSERT INTO public.rating VALUES ('C0GENERAL:1641395791.373315/1', 'anon-hwawbk', 1641395792.05563, false, '""', 'http://127.0.0.1:38373/archives/C0GENERAL/p1641395791991171?thread_ts=1641395791.373315');
INSERT INTO public.rating VALUES ('C0GENERAL:1641395795.405193/0', 'U0ALICE', 1641395795.499653, false, '"Too little about owls."', 'http://127.0.0.1:38373/archives/C0GENERAL/p1641395795489122?thread_ts=1641395795.405193');

INSERT INTO public.spend VALUES (1, 1641395791.0151951, '{"at": 1641395791.0151951, "replica": "4eef49010df245b596a09533abedb298", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (2, 1641395791.0968165, '{"at": 1641395791.0968165, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (3, 1641395791.3475056, '{"at": 1641395791.3475056, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (4, 1641395791.597993, '{"at": 1641395791.597993, "replica": "4eef49010df245b596a09533abedb298", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (5, 1641395791.6339102, '{"at": 1641395791.6339102, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (6, 1641395791.7317343, '{"at": 1641395791.7317343, "replica": "4eef49010df245b596a09533abedb298", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (7, 1641395791.824712, '{"at": 1641395791.824712, "replica": "4eef49010df245b596a09533abedb298", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (8, 1641395791.8941464, '{"at": 1641395791.8941464, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (9, 1641395791.9154944, '{"at": 1641395791.9154944, "replica": "4eef49010df245b596a09533abedb298", "calls": {"conversations.replies": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (10, 1641395791.961837, '{"at": 1641395791.961837, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (11, 1641395792.0180144, '{"at": 1641395792.0180144, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (12, 1641395792.0673628, '{"at": 1641395792.0673628, "replica": "4eef49010df245b596a09533abedb298", "calls": {"views.open": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (13, 1641395794.5617867, '{"at": 1641395794.5617867, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (14, 1641395794.795146, '{"at": 1641395794.795146, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (15, 1641395795.0182822, '{"at": 1641395795.0182822, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (16, 1641395795.1259332, '{"at": 1641395795.1259332, "replica": "4eef49010df245b596a09533abedb298", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (17, 1641395795.1869943, '{"at": 1641395795.1869943, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (18, 1641395795.3960721, '{"at": 1641395795.3960721, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (19, 1641395795.475928, '{"at": 1641395795.475928, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (20, 1641395795.5079322, '{"at": 1641395795.5079322, "replica": "4eef49010df245b596a09533abedb298", "calls": {"views.open": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (21, 1641395795.6169658, '{"at": 1641395795.6169658, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (22, 1641395795.7166705, '{"at": 1641395795.7166705, "replica": "4eef49010df245b596a09533abedb298", "calls": {"conversations.replies": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (23, 1641395795.8643317, '{"at": 1641395795.8643317, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (24, 1641395795.9371533, '{"at": 1641395795.9371533, "replica": "4eef49010df245b596a09533abedb298", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (25, 1641395796.038648, '{"at": 1641395796.038648, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (26, 1641395796.2694514, '{"at": 1641395796.2694514, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (27, 1641395796.3396418, '{"at": 1641395796.3396418, "replica": "4eef49010df245b596a09533abedb298", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (28, 1641395796.3573518, '{"at": 1641395796.3573518, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (29, 1641395796.370448, '{"at": 1641395796.370448, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (30, 1641395796.4128668, '{"at": 1641395796.4128668, "replica": "4eef49010df245b596a09533abedb298", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO public.spend VALUES (31, 1641395796.437855, '{"at": 1641395796.437855, "replica": "4eef49010df245b596a09533abedb298", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');

INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641395796.065907', 'C0GENERAL', '1641395796.065907', '["U0ALICE"]', 1, 1641395856.4251513, 1641395797.453521, 'default', NULL, false, NULL, '[]', NULL, '["1641395796.287903"]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641395794.423923', 'C0OPS', '1641395794.423923', '[]', 1, NULL, NULL, 'default', NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641395794.604453', 'C0OPS', '1641395794.604453', '[]', 1, NULL, NULL, 'default', NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641395790.837287', 'C0GENERAL', '1641395790.837287', '[]', 1, NULL, NULL, NULL, NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641395791.373315', 'C0GENERAL', '1641395791.373315', '[]', 1, NULL, NULL, 'default', NULL, false, NULL, '[1641395791.519591, 1641395791.8335214]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641395795.405193', 'C0GENERAL', '1641395795.405193', '["U0ALICE", "U0BOB"]', 2, 1641395856.018398, 1641395797.0673783, 'default', NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1641395794.859483', 'C0OPS', '1641395794.859483', '[]', 1, NULL, NULL, NULL, NULL, false, NULL, '[]', NULL, '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1641395795.055169', 'C0GENERAL', '1641395795.055169', '["U0ALICE"]', 1, NULL, NULL, NULL, NULL, false, NULL, '[]', NULL, '[]');

INSERT INTO public.trigger_lock VALUES ('alerts');

INSERT INTO public.turn VALUES ('C0GENERAL:1641395790.837287', 'T0SANDBOX:C0GENERAL:1641395790.837287', '1641395790.837287', 'anon-hwawbk', true, '{}', 1641395790.853364, 0, 'done', false, NULL, NULL, '[]', '[]', '{}', NULL, '""', 'command', 1641395791.3661783, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641395791.373315', 'T0SANDBOX:C0GENERAL:1641395791.373315', '1641395791.373315', 'anon-hwawbk', true, '{}', 1641395791.3784113, 1, 'done', false, 1641395791.4795072, NULL, '[]', '[{}]', '{"8d9df988080e4df78e88481357f5e6c2.card": {"digest": "18d32ce2b892ebcdaf498d2d0950ad10c53d3da9edbabb5221016fd872cd249c", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641395791.373315", "at": 1641395791.6388154, "ts": "1641395791.654700"}, "1.0": {"digest": "9957800b4e6825fc5f8245483ec1c1c74acfe0c0f1c662c0615643127de62c19", "placeholder": false, "length": 9, "channel": "C0GENERAL", "thread_ts": "1641395791.373315", "at": 1641395791.9679515, "ts": "1641395791.991171"}}', NULL, '""', 'completed', 1641395792.0498796, 'person', 'author', NULL, 0, NULL, NULL, true);
INSERT INTO public.turn VALUES ('C0OPS:1641395794.604453', 'T0SANDBOX:C0OPS:1641395794.604453', '1641395794.604453', 'B0ALERTS', true, '{}', 1641395794.6054435, 1, 'done', false, 1641395794.7153556, 'd6f5ab1e-980f-4e92-a58d-5a9cff475e92', '[]', '[]', '{"0.0": {"digest": "48c64559d00da6c25295382baa200dfe0925055ece9ef9c95e34b989fe3aafb1", "placeholder": false, "length": 23, "channel": "C0OPS", "thread_ts": "1641395794.604453", "at": 1641395794.812456, "ts": "1641395794.827020"}}', NULL, '""', 'completed', 1641395794.8503313, 'automation', 'author', NULL, 0, 1641395794.8498468, 'alerts', true);
INSERT INTO public.turn VALUES ('C0OPS:1641395794.423923', 'T0SANDBOX:C0OPS:1641395794.423923', '1641395794.423923', 'B0ALERTS', true, '{}', 1641395794.4251356, 0, 'done', false, 1641395794.538326, 'dc8ee530-f6da-44f5-b585-a8a6274da905', '[]', '[]', '{"0.0": {"digest": "2844175bc89727f891c50372175eebcb891fcfb98921734a347d36cb0aa8ec59", "placeholder": false, "length": 23, "channel": "C0OPS", "thread_ts": "1641395794.423923", "at": 1641395794.5699959, "ts": "1641395794.582391"}}', NULL, '""', 'completed', 1641395794.5985854, 'automation', 'author', NULL, 0, 1641395794.5981612, 'alerts', true);
INSERT INTO public.turn VALUES ('C0GENERAL:1641395795.405193', 'T0SANDBOX:C0GENERAL:1641395795.405193', '1641395795.405193', 'U0ALICE', true, '{}', 1641395795.4062304, 1, 'done', false, 1641395795.4595685, '8003aa0a-6bf3-4ab0-b3b6-54e7c8d5366b', '[]', '[]', '{"0.0": {"digest": "e817aa78c95b954f2cc2520a75cee14bb72826be3c5d9bb22a934f0bfea228ff", "placeholder": false, "length": 11, "channel": "C0GENERAL", "thread_ts": "1641395795.405193", "at": 1641395795.4782693, "ts": "1641395795.489122"}}', NULL, '""', 'completed', 1641395795.4982455, 'person', 'author', NULL, 0, 1641395795.4979224, NULL, true);
INSERT INTO public.turn VALUES ('C0OPS:1641395794.859483', 'T0SANDBOX:C0OPS:1641395794.859483', '1641395794.859483', 'B0ALERTS', true, '{}', 1641395794.8608305, 2, 'done', false, NULL, NULL, '[]', '[]', '{"notice": {"digest": "3c96dd38318dd6145911016aa060d1a84900610ab83f2f4289fcbbdbb429ba97", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395794.859483", "at": 1641395795.02589, "ts": "1641395795.038235"}}', NULL, '"This has come up already. See <http://127.0.0.1:38373/archives/C0OPS/p1641395794604453|its thread>."', 'unsent', 1641395795.045155, 'automation', 'author', NULL, 0, NULL, 'alerts', false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641395795.055169', 'T0SANDBOX:C0GENERAL:1641395795.055169', '1641395795.055169', 'U0ALICE', true, '{}', 1641395795.057159, 0, 'done', false, NULL, NULL, '[]', '[]', '{}', NULL, '""', 'command', 1641395795.40373, 'person', 'author', NULL, 0, NULL, NULL, false);
INSERT INTO public.turn VALUES ('C0GENERAL:1641395795.629351', 'T0SANDBOX:C0GENERAL:1641395795.405193', '1641395795.629351', 'U0ALICE', true, '{"text": "<@U0BOT> refund it"}', 1641395795.631051, 2, 'parked', false, 1641395795.7317939, '9140ddc8-59be-4edf-ba2f-618edfd8e60e', '[]', '[{"working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"a1d6fb10342c47769f4f302e3f8e84cb.card": {"digest": "83d86ce006048cebb9051b6f813d4d33e7cc448f804650eeee7f2e12c47514c0", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641395795.405193", "at": 1641395795.8685174, "ts": "1641395795.885095"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, NULL, NULL, true);
INSERT INTO public.turn VALUES ('C0GENERAL:1641395795.514042', 'T0SANDBOX:C0GENERAL:1641395795.405193', '1641395795.514042', 'U0BOB', true, '{"text": "<@U0BOT> bats"}', 1641395795.5147393, 0, 'logging_in', false, NULL, NULL, '[]', '[]', '{}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, NULL, NULL, true);
INSERT INTO public.turn VALUES ('C0GENERAL:1641395796.065907', 'T0SANDBOX:C0GENERAL:1641395796.065907', '1641395796.065907', 'U0ALICE', true, '{"text": "<@U0BOT> choose"}', 1641395796.072442, 3, 'parked', false, 1641395796.182276, '30357fa2-a631-4974-a5b9-b2120e2213a0', '[]', '[{"working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]', '{"c0470af8f4914c3a92a6dab2fb9defc7.card": {"digest": "82d2f23c8e3e8b48e38249a982ba4f8b607627d499e17ae3dce9acea708b768c", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641395796.065907", "at": 1641395796.2733095, "ts": "1641395796.284922"}}', NULL, '""', NULL, NULL, 'person', 'author', NULL, 0, NULL, NULL, true);
INSERT INTO public.turn VALUES ('C0GENERAL:1641395796.287903', 'T0SANDBOX:C0GENERAL:1641395796.065907', '1641395796.287903', 'U0ALICE', false, '{}', 1641395796.2889657, 4, 'done', false, NULL, NULL, '[]', '[]', '{}', NULL, '""', 'reply', 1641395796.34784, 'person', 'author', NULL, 0, NULL, NULL, false);

INSERT INTO public.turn_usage VALUES ('C0GENERAL:1641395791.373315/1', 1641395791.3784113, 'default', 'anon-hwawbk', 'completed', NULL, 0.671);
INSERT INTO public.turn_usage VALUES ('C0OPS:1641395794.423923/0', 1641395794.4251356, 'default', '', 'completed', 0.173, 0.173);
INSERT INTO public.turn_usage VALUES ('C0OPS:1641395794.604453/0', 1641395794.6054435, 'default', '', 'completed', 0.244, 0.245);
INSERT INTO public.turn_usage VALUES ('C0GENERAL:1641395795.405193/0', 1641395795.4062304, 'default', 'U0ALICE', 'completed', 0.092, 0.092);

SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 23, true);

SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 18, true);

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
